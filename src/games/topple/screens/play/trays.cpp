// The tray is a cart on a rail, and each of its perks is a piece of gear on it.

#include <algorithm>
#include <array>
#include <cmath>

#include "games/topple/screens/look/face.hpp"
#include "games/topple/screens/picture.hpp"
#include "games/topple/screens/play/scene.hpp"

namespace carom::ui::topple_look {
namespace {

constexpr float rail_height = topple::tray_top - 1.02f;
constexpr std::array cart_colours{Colour::of(0xf0523c), Colour::of(0x2fa8f0)};
constexpr Colour gear_teal = Colour::of(0x4fe6d2);
constexpr Colour gunmetal = Colour::of(0x59658a);

void draw_bar(const Pen& pen, Vec2 from, Vec2 to, float width, Colour colour) {
    pen.line(from, to, width + 0.12f, outline);
    pen.line(from, to, width, colour);
}

/// A piece of any size comes down to one that can be stacked.
topple::Shape parcel_of(const topple::Shape& shape, float width) {
    if (shape.kind == topple::ShapeKind::circle) return {.kind = shape.kind, .radius = 0.33f};
    const Vec2 size = bounds_of(shape).size();
    const float slimness = std::min(size.x, size.y) / std::max(size.x, size.y);
    return {.size = {mix(width, 0.68f, slimness), mix(0.3f, 0.62f, slimness)}};
}

void draw_cargo(const Scene& scene, const Pen& bed, const topple::Tray& tray) {
    constexpr std::array columns{-0.5f, 0.5f, -1.5f, 1.5f};
    const float pitch = std::min((tray.width - 0.5f) / 4, 0.9f);
    const float sway = std::clamp(scene.effects.sway.value, -0.3f, 0.3f);
    std::array<float, columns.size()> heights{};
    for (std::size_t i = 0; i < tray.cargo.size(); ++i) {
        const topple::Cargo& cargo = tray.cargo[i];
        const topple::Shape shape = parcel_of(scene.view.level->pieces.at(cargo.piece).shape, pitch);
        const float height = bounds_of(shape).size().y;
        float& stack = heights.at(i % columns.size());
        const float fresh = i + 1 == tray.cargo.size() ? scene.effects.last_catch : 0;
        const float y = stack + height / 2 + 0.4f * fresh * fresh;
        const float x = columns.at(i % columns.size()) * pitch + (0.2f * scatter(cargo.piece) - 0.1f) * stack;
        paint(Face(bed.at({x - sway * y * (1 + y), y}, sway * (0.3f + y), 1 + 0.3f * fresh), shape),
              cargo.material, cargo.piece, scene.seconds(), {cargo.gilded});
        stack += height;
    }
}

void draw_cart(const Pen& bed, const Pen& axles, float width, float x, Colour paintwork, Colour trim) {
    const float half = width / 2;
    bed.box({0, -0.52f}, {half - 0.3f, 0.14f}, {.colour = outline, .corner = 0.1f});
    bed.box({0, -0.24f}, {half + 0.03f, 0.3f}, {.colour = outline, .corner = 0.26f});
    bed.box({0, -0.24f}, {half - 0.03f, 0.24f}, {paintwork.lighter(0.15f), paintwork.darker(0.25f), 0.2f});
    for (const bool inner : {false, true}) {
        bed.path(std::array{Vec2{-half - 0.1f, 0.3f}, Vec2{0.14f - half, -0.06f}, Vec2{half - 0.14f, -0.06f},
                            Vec2{half + 0.1f, 0.3f}},
                 inner ? 0.16f : 0.28f, inner ? trim : outline);
    }
    for (const float side : {-1.0f, 1.0f}) {
        const Pen wheel = axles.at({side * std::max(half - 0.75f, 0.38f), -0.68f}, -x / 0.6f);
        wheel.disc({}, 0.34f, outline);
        wheel.circle({}, 0.28f, {gold.lighter(0.3f), gold.darker(0.25f)});
        for (const Vec2 hole : {Vec2{0.16f, 0}, Vec2{-0.08f, 0.14f}, Vec2{-0.08f, -0.14f}})
            wheel.disc(hole, 0.06f, outline);
    }
}

/// What stands behind the cargo.
void draw_gear(const Scene& scene, const Pen& bed) {
    using enum topple::Perk;
    const topple::View& view = scene.view;
    const float half = view.tray.width / 2;
    for (int i = 0; i < 3; ++i) {
        const float drawn_in = fraction(0.6f * scene.idle_seconds() + static_cast<float>(i) / 3 + 0.1f);
        const float strength = std::sin(pi * drawn_in);
        if (view.has(magnet)) {
            for (const float middle : {0.75f, pi - 0.75f}) {
                bed.arc({}, mix(half + 2.2f, half, drawn_in), middle - 0.28f, middle + 0.28f, 0.06f,
                        gear_teal.faded(0.4f * strength));
            }
        }
        if (view.has(tractor)) {
            const Vec2 end{mix(half + 0.7f, half - 0.3f, drawn_in), 3 * (1 - drawn_in)};
            bed.beam({-end.x, end.y}, end, 0.45f, shield_blue.faded(0.3f * strength));
        }
    }
    if (view.has(cannon)) {
        const float x = view.tray.x;
        const Pen barrel = bed.at({0, -0.2f}, angle_of({-x, 18}));
        const float reach = 0.95f - 0.4f * scene.effects.glow_of(cannon);
        draw_bar(barrel, {}, {reach - 0.2f, 0}, 0.5f, gunmetal);
        draw_bar(barrel, {reach, -0.24f}, {reach, 0.24f}, 0.16f, gold);
    }
    if (view.has(slingshot)) {
        const Pen fork = bed.at({0, 0.45f});
        const float band = 0.3f + 0.5f * scene.effects.glow_of(slingshot) * std::sin(40 * scene.seconds());
        fork.path(std::array{Vec2{-0.4f, 0.5f}, Vec2{0, band}, Vec2{0.4f, 0.5f}}, 0.06f, cream);
        for (const float width : {0.24f, 0.13f}) {
            for (const Vec2 tip : {Vec2{-0.4f, 0.5f}, Vec2{0.4f, 0.5f}, Vec2{0, -0.5f}})
                fork.line({}, tip, width, width > 0.2f ? outline : colour_of(topple::Material::wood));
        }
    }
}

/// What is fixed to its side.
void draw_fittings(const Scene& scene, const Pen& bed) {
    using enum topple::Perk;
    const topple::View& view = scene.view;
    const float half = view.tray.width / 2;
    const float reach = half + view.ball_radius();
    if (view.has(glue)) {
        const Colour goo = Colour::of(0x9df05a);
        draw_bar(bed, {-0.4f * reach, -0.02f}, {0.4f * reach, -0.02f}, 0.18f, goo);
        for (const float x : {-0.28f, 0.1f, 0.3f})
            bed.line({x * reach, -0.05f}, {x * reach, -0.2f - 0.07f * std::sin(scene.idle_seconds() + 9 * x)},
                     0.15f, goo);
    }
    if (view.has(sweet_spot)) {
        draw_bar(bed, {-0.2f * reach, -0.04f}, {0.2f * reach, -0.04f}, 0.16f, gold);
        bed.glow({}, 1.3f, gold.faded(0.4f + 0.6f * scene.effects.glow_of(sweet_spot)));
    }
    if (view.has(magnet)) {
        bed.arc({0, -0.5f}, 0.24f, pi, 2 * pi, 0.3f, outline);
        bed.arc({0, -0.5f}, 0.24f, pi, 2 * pi, 0.18f, gear_teal);
        for (const float x : {-0.24f, 0.24f}) draw_bar(bed, {x, -0.4f}, {x, -0.34f}, 0.16f, cream);
    }
    for (const float side : {-1.0f, 1.0f}) {
        if (view.has(wide_tray))
            bed.line({side * (half - 0.5f), -0.31f}, {side * (half - 0.25f), -0.31f}, 0.13f, gear_teal);
        if (view.has(powder_keg)) {
            paint(Face(bed.at({side * (half + 0.05f), -0.42f}), {.size = {0.5f, 0.5f}}),
                  topple::Material::explosive, 0, 0);
        }
    }
}

void draw_floor(const Scene& scene) {
    using topple::field;
    using topple::floor_line;
    const topple::View& view = scene.view;
    const Pen pen(scene.list);
    pen.line({field.min.x, rail_height - 0.04f}, {field.max.x, rail_height - 0.04f}, 0.1f,
             outline.faded(0.55f));
    pen.line({field.min.x, rail_height}, {field.max.x, rail_height}, 0.04f, cream.faded(0.22f));
    if (view.phase == topple::Phase::finale) {
        const float reach = field.max.x * ease_out(static_cast<float>(view.phase_ticks) / 15);
        pen.beam({-reach, floor_line}, {reach, floor_line}, 0.9f, gold.faded(0.7f));
        pen.line({-reach, floor_line}, {reach, floor_line}, 0.09f, gold.lighter(0.5f));
    } else if (view.has_net) {
        constexpr int meshes = 36;
        constexpr float mesh = field.size().x / meshes;
        for (int i = 0; i < meshes; ++i) {
            const float x = field.min.x + mesh * static_cast<float>(i);
            pen.line({x, floor_line}, {x + mesh, floor_line - mesh}, 0.04f, gear_teal.faded(0.6f));
            pen.line({x + mesh, floor_line}, {x, floor_line - mesh}, 0.04f, gear_teal.faded(0.6f));
        }
        draw_bar(pen, {field.min.x, floor_line}, {field.max.x, floor_line}, 0.08f, gear_teal);
    }
    for (const float side : {-1.0f, 1.0f}) {
        if (!view.has(topple::Perk::gutters)) return;
        const float half = topple::gutter_width / 2;
        const Pen pad = pen.at({side * (field.max.x - half), floor_line - 0.2f});
        paint(Face(pad, {.size = {2 * half, 0.44f}}), topple::Material::rubber, 0, 0);
        pad.glow({}, 2.5f, gear_teal.faded(scene.effects.glow_of(topple::Perk::gutters)));
    }
}

}  // namespace

void draw_trays(const Scene& scene) {
    const topple::View& view = scene.view;
    const auto axles_of = [&](const topple::Tray& tray) {
        return Pen(scene.list).at({mix(tray.previous_x, tray.x, scene.blend), topple::tray_top});
    };
    draw_floor(scene);
    if (const auto second = view.second_tray())
        draw_cart(axles_of(*second), axles_of(*second), second->width, second->x, gear_teal.darker(0.2f),
                  cream);

    if (view.partner) {
        // A line under each, at a height of its own, shows where a tray is that the other covers.
        for (const int player : {0, 1}) {
            const topple::Tray& each = view.tray_of(player);
            const float y = -1.4f - 0.36f * static_cast<float>(player);
            draw_bar(axles_of(each), {-each.width / 2, y}, {each.width / 2, y}, 0.16f,
                     cart_colours.at(player));
        }
        const topple::Tray& tray = view.partner->tray;
        draw_cargo(scene, axles_of(tray), tray);
        draw_cart(axles_of(tray), axles_of(tray), tray.width, tray.x, cart_colours[1], cream);
    }

    const Pen axles = axles_of(view.tray);
    const Pen bed = axles.at({0, std::max(scene.effects.recoil.value, -0.2f)});
    bed.glow({0, -0.3f}, view.tray.width, cream.faded(0.14f));
    draw_gear(scene, bed);
    draw_cargo(scene, bed, view.tray);
    draw_cart(bed, axles, view.tray.width, view.tray.x,
              cart_colours.at(scene.seat).darker(view.dent_ticks > 0 ? 0.45f : 0.0f),
              view.has(topple::Perk::hoarder) ? gold : cream);
    draw_fittings(scene, bed);
}

}  // namespace carom::ui::topple_look
