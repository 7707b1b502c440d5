#include "scene/grid.hpp"

#include <cmath>
#include <optional>

namespace carom::scene {
namespace {

/// Edges that are nearer than this, in metres or radians, are meant to be the same.
constexpr float hair = 0.002f;

}  // namespace

float rounded_to(float value, float pitch) {
    return pitch > 0.0f ? std::round(value / pitch) * pitch : value;
}

Vec2 rounded_to(Vec2 point, float pitch) {
    return {rounded_to(point.x, pitch), rounded_to(point.y, pitch)};
}

Grid::Grid(const Model& model, float pitch, const std::vector<BodyId>& moved) : pitch_(pitch) {
    if (!is_on()) return;
    const BodySet ignored(moved);
    for (const Piece& piece : model.pieces) {
        const BodyDef body = *model.world.definition(piece.id);
        if (!ignored.contains(piece.id) && std::abs(std::remainder(body.angle, pi / 2)) < hair)
            guides_.push_back(bounds_of(body));
    }
}

float Grid::shift_along(const Aabb& box, float Vec2::* axis) const {
    const float low = box.min.*axis;
    const float high = box.max.*axis;
    std::optional<float> best;
    const auto consider = [&](float shift) {
        if (std::abs(shift) <= (best ? std::abs(*best) : 0.5f * pitch_ + hair)) best = shift;
    };
    for (const Aabb& guide : guides_) {
        if (!guide.grown(pitch_).overlaps(box)) continue;
        for (const float edge : {guide.min.*axis, guide.max.*axis}) {
            consider(edge - low);
            consider(edge - high);
        }
    }
    if (best) return *best;
    for (const float edge : {high, low}) consider(rounded_to(edge, pitch_) - edge);
    return best.value_or(0.0f);
}

Vec2 Grid::shift_for(const Aabb& box) const {
    return is_on() ? Vec2{shift_along(box, &Vec2::x), shift_along(box, &Vec2::y)} : Vec2{};
}

Vec2 Grid::landing_for(const Aabb& box, float reach) const {
    const Vec2 shift = shift_for(box);
    std::optional<float> rise;
    for (const Aabb& guide : guides_) {
        const bool is_under =
            guide.min.x + hair < box.max.x + shift.x && box.min.x + shift.x < guide.max.x - hair;
        const float gap = guide.max.y - box.min.y;
        if (is_under && std::abs(gap) <= reach && (!rise || gap > *rise)) rise = gap;
    }
    return {shift.x, rise.value_or(shift.y)};
}

}  // namespace carom::scene
