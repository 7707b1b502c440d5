#include "games/sandbox/screens/gear_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace carom::ui::scene_editor {
namespace {

constexpr float fewest_teeth = 10.0f;
constexpr float most_teeth = 200.0f;

/// The radii of the circles about a body's origin, smallest first.
std::vector<float> disc_radii(const BodyDef& body) {
    std::vector<float> radii;
    for (const ShapeDef& shape : body.shapes) {
        const auto* circle = std::get_if<Circle>(&shape.geometry);
        if (circle != nullptr && shape.offset == Vec2{}) radii.push_back(circle->radius);
    }
    std::ranges::sort(radii);
    return radii;
}

/// A ring of teeth. Two that mesh roll on each other's pitch circles.
struct Cog {
    const GearWheel* wheel;
    float disc_radius;
    float pitch_radius;
    float teeth = 0.0f;
};

std::optional<std::array<Cog, 2>> cogs_of(const GearPair& pair) {
    const auto cog = [](const GearWheel& wheel, float pitch_radius) -> std::optional<Cog> {
        for (const float radius : disc_radii(wheel.body)) {
            if (radius > 0.7f * pitch_radius && radius < 1.1f * pitch_radius)
                return Cog{&wheel, radius, pitch_radius};
        }
        return std::nullopt;
    };
    if (pair.ratio > 0.0f) return std::nullopt;
    const float second_radius = length(pair.b.pose.position - pair.a.pose.position) / (1.0f - pair.ratio);
    const std::optional<Cog> a = cog(pair.a, second_radius * -pair.ratio);
    const std::optional<Cog> b = cog(pair.b, second_radius);
    if (!a || !b) return std::nullopt;
    return std::array{*a, *b};
}

void draw_teeth(draw::DrawList& list, const Camera& camera, float pen, const Cog& cog, float phase) {
    const float pitch = 2.0f * pi * cog.pitch_radius / cog.teeth * camera.zoom;
    const float root = cog.disc_radius * camera.zoom - pen;
    const float tip = std::max(cog.pitch_radius * camera.zoom + 0.24f * pitch, root + 2.0f * pen);
    const Vec2 centre = camera.to_screen(cog.wheel->pose.position);
    const Colour colour = cog.wheel->colour.lighter(0.15f);
    std::vector<std::array<Vec2, 4>> teeth;
    for (int i = 0; i < static_cast<int>(cog.teeth); ++i) {
        const Vec2 out = Camera::mirrored(direction(phase + 2.0f * pi * static_cast<float>(i) / cog.teeth));
        const Vec2 side = perpendicular(out) * pitch;
        teeth.push_back({centre + out * root - side * 0.28f, centre + out * tip - side * 0.11f,
                         centre + out * tip + side * 0.11f, centre + out * root + side * 0.28f});
        list.polygon(teeth.back(), colour);
    }
    // After all the fills, so that they are one batch and these another.
    for (const std::array<Vec2, 4>& tooth : teeth) {
        for (std::size_t i = 1; i < tooth.size(); ++i)
            list.line(tooth.at(i - 1), tooth.at(i), 0.7f * pen, {colour});
    }
}

/// The belt is crossed if the wheels turn opposite ways.
void draw_belt(draw::DrawList& list, const Camera& camera, float pen, const GearPair& pair) {
    const Vec2 a = camera.to_screen(pair.a.pose.position);
    const Vec2 b = camera.to_screen(pair.b.pose.position);
    const float span = length(b - a);
    if (span < pen) return;
    const auto room_on = [&](const GearWheel& wheel) {
        const std::vector<float> radii = disc_radii(wheel.body);
        return std::min(radii.empty() ? 0.12f * span : radii.front() * camera.zoom, 0.45f * span);
    };
    const float radius_a = std::min(room_on(pair.a), std::abs(pair.ratio) * room_on(pair.b));
    const float radius_b = radius_a / pair.ratio;
    const float cosine = (radius_a - radius_b) / span;
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 out = rotated({cosine, side * std::sqrt(1.0f - cosine * cosine)}, (b - a) / span);
        const Vec2 from = a + out * radius_a;
        const Vec2 to = b + out * radius_b;
        list.line(from, to, 1.4f * pen, {cord.darker(0.45f)});
        list.dashed_line(from, to, 1.4f * pen, 4.0f * pen, side * pair.a.pose.angle * radius_a, {cord});
    }
    list.circle(a, radius_a + 0.7f * pen, {.colour = cord, .outline = 1.4f * pen});
    list.circle(b, std::abs(radius_b) + 0.7f * pen, {.colour = cord, .outline = 1.4f * pen});
}

/// The angle of a tooth of `to` at which its gaps take the teeth of `from`.
float meshing_phase(const Cog& from, float phase, const Cog& to) {
    const float toward = angle_of(to.wheel->pose.position - from.wheel->pose.position);
    return toward + pi + ((toward - phase) * from.teeth - pi) / to.teeth;
}

}  // namespace

void draw_gears(draw::DrawList& list, const Camera& camera, float pen, std::span<const GearPair> pairs) {
    std::vector<std::array<Cog, 2>> meshes;
    float smallest = max_magnitude;
    for (const GearPair& pair : pairs) {
        const auto cogs = cogs_of(pair);
        if (!cogs) continue;
        meshes.push_back(*cogs);
        smallest = std::min({smallest, cogs->front().pitch_radius, cogs->back().pitch_radius});
    }
    // A body may carry several cogs, which their counts of teeth tell apart.
    std::map<std::pair<std::size_t, float>, float> phases;
    const auto phase_of = [&](const Cog& cog, float if_new) {
        const auto [entry, is_new] = phases.try_emplace({cog.wheel->number, cog.teeth}, if_new);
        if (is_new) draw_teeth(list, camera, pen, cog, if_new);
        return entry->second;
    };
    for (std::array<Cog, 2>& mesh : meshes) {
        for (Cog& cog : mesh)
            cog.teeth = std::min(std::round(fewest_teeth * cog.pitch_radius / smallest), most_teeth);
        if (phases.contains({mesh[1].wheel->number, mesh[1].teeth})) std::swap(mesh[0], mesh[1]);
        const float phase = phase_of(mesh[0], mesh[0].wheel->pose.angle);
        phase_of(mesh[1], meshing_phase(mesh[0], phase, mesh[1]));
    }
    for (const GearPair& pair : pairs) {
        if (!cogs_of(pair)) draw_belt(list, camera, pen, pair);
    }
}

}  // namespace carom::ui::scene_editor
