#include "games/topple/screens/play/scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/topple/screens/look/face.hpp"
#include "games/topple/screens/picture.hpp"
#include "shell/board.hpp"

namespace carom::ui::topple_look {
namespace {

void draw_fragments(const Scene& scene) {
    // All the faces and then all the edges, which takes two draw calls and not two for each.
    for (const bool edges : {false, true}) {
        for (const topple::Fragment& fragment : scene.view.fragments) {
            const float left =
                std::min(static_cast<float>(fragment.ticks_left) / 30, 1 - scene.effects.stillness);
            const Pen pen = Pen(scene.list)
                                .at(fragment.position_at(scene.blend), fragment.angle_at(scene.blend),
                                    mix(0.5f, 0.94f, left));
            const bool is_clear = fragment.material == topple::Material::glass;
            const Colour colour = colour_of(fragment.material);
            if (edges) {
                pen.loop(fragment.corners, 0.05f, colour.lighter(is_clear ? 0.7f : 0.3f).faded(left));
            } else {
                const float lit = 0.2f + 0.2f * std::sin(2 * fragment.angle + fragment.corners[0].x * 9);
                pen.facet(fragment.corners, colour.darker(lit).faded((is_clear ? 0.5f : 0.9f) * left));
            }
        }
    }
}

/// In the colour of the rival who sent it, and with a mark on the floor where it will land.
void draw_rubble(const Scene& scene, const Pen& pen, const topple::Shot& shot) {
    const Colour colour = seat_colours.at(1 - scene.seat);
    const float nearness = 1 - shot.position.y / topple::field.max.y;
    Pen(scene.list)
        .beam({shot.position.x, topple::tray_top - 1}, {shot.position.x, topple::tray_top + 3 * nearness},
              0.9f, colour.faded(0.7f * nearness));
    pen.beam({}, {-2.4f, 0}, 1.3f, colour.faded(0.8f));
    const Pen spun = pen.at({}, 7 * scene.seconds());
    spun.box({}, {0.52f, 0.46f}, {.colour = outline, .corner = 0.2f});
    spun.box({}, {0.44f, 0.38f}, {colour.lighter(0.2f), colour.darker(0.45f), 0.14f});
}

void draw_shot(const Scene& scene, const topple::Shot& shot) {
    using enum topple::ShotKind;
    const Pen pen =
        Pen(scene.list).at(mix(shot.previous, shot.position, scene.blend), angle_of(shot.velocity));
    if (shot.kind == rubble) return draw_rubble(scene, pen, shot);
    const Colour colour = shot.kind == meteor ? Colour::of(0xff8a30) : colour_of(shot.material);
    pen.beam({}, {-1.1f, 0}, shot.kind == meteor ? 1.8f : 0.5f, colour.faded(0.6f));
    if (shot.kind == splinter) {
        pen.line({-0.3f, 0}, {0.1f, 0}, 0.2f, outline);
        return pen.line({-0.3f, 0}, {0.1f, 0}, 0.11f, colour.lighter(0.3f));
    }
    const Pen spun = pen.at({}, 9 * scene.seconds());
    if (shot.kind == cargo) return paint(Face(spun, {.size = {0.6f, 0.45f}}), shot.material, 0, 0);
    const float size = shot.kind == pebble ? 0.17f : 0.36f;
    spun.box({}, {size + 0.05f, 0.85f * size + 0.05f}, {.colour = outline, .corner = 0.75f * size});
    spun.box({}, {size, 0.85f * size}, {colour.lighter(0.25f), colour.darker(0.25f), 0.65f * size});
}

/// The perks that change the field itself show in it.
void draw_omens(const Scene& scene) {
    using topple::field;
    const Pen pen(scene.list);
    for (int i = 0; i < 12; ++i) {
        const float x = mix(field.min.x, field.max.x, (static_cast<float>(i) + 0.5f) / 12);
        if (scene.view.has(topple::Perk::rockfall)) {
            const float drop = mix(0.3f, 0.8f, scatter(i));
            pen.polygon(
                {{x - 0.75f, field.max.y}, {x + 0.75f, field.max.y}, {x + 0.4f - drop, field.max.y - drop}},
                colour_of(topple::Material::stone).darker(0.45f));
        }
        if (scene.view.has(topple::Perk::second_wind)) {
            const float rise =
                fraction(0.7f * scene.idle_seconds() + 0.5f * static_cast<float>(i % 2) + 0.25f);
            const Pen mark = pen.at({x, topple::down_line + 0.7f * rise});
            mark.path(std::array{Vec2{-0.18f, 0}, Vec2{0, 0.18f}, Vec2{0.18f, 0}}, 0.06f,
                      cream.faded(0.45f * std::sin(pi * rise)));
        }
        if (scene.view.has(topple::Perk::gale)) {
            const float blown = fraction(0.22f * scene.idle_seconds() + scatter(i, 1));
            const Vec2 at{mix(field.min.x, field.max.x - 1.5f, blown), mix(12, 29, scatter(i, 2))};
            pen.line(at, at + Vec2{1.5f, 0}, 0.05f, cream.faded(0.2f * std::sin(pi * blown)));
        }
    }
}

}  // namespace

void draw_scene(const Scene& scene) {
    using topple::field;
    const topple::View& view = scene.view;
    const Effects& effects = scene.effects;
    const Pen pen(scene.list);
    draw_backdrop(scene.list, view.level->scenery, scene.idle_seconds());
    draw_omens(scene);
    draw_bounds(scene.list);
    if (effects.line_flash > 0) {
        pen.beam({field.min.x + 0.3f, topple::down_line}, {field.max.x - 0.3f, topple::down_line}, 0.6f,
                 gold.faded(0.28f * effects.line_flash));
    }
    effects.motes.draw(pen, true);
    draw_building(scene.list, view,
                  {.blend = scene.blend,
                   .seconds = scene.seconds(),
                   .watched = view.balls.empty() ? Vec2{view.tray.x, 0} : scene.place_of(view.balls.front()),
                   .flashes = effects.piece_flashes,
                   .shield_flash = effects.shield_flash});
    draw_fragments(scene);
    draw_trays(scene);
    for (const topple::Shot& shot : view.shots) draw_shot(scene, shot);
    effects.motes.draw(pen, false);
    draw_behind_balls(scene);
    if (effects.loss_flash > 0) {
        const Aabb seen = in_sight(scene.list);
        scene.list.fill(flipped(Aabb{seen.min, {seen.max.x, 8}}), theme::red.faded(0),
                        theme::red.faded((scene.calm ? 0.2f : 0.55f) * effects.loss_flash));
    }
}

void draw_ghost(const Scene& scene, const topple::View& rival) {
    const Pen pen(scene.list);
    const Colour colour = theme::violet.lighter(0.35f).faded(0.75f);
    const Vec2 tray{mix(rival.tray.previous_x, rival.tray.x, scene.blend), topple::tray_top - 0.25f};
    pen.box(tray, {rival.tray.width / 2, 0.25f}, {.colour = colour, .corner = 0.2f, .outline = 0.08f});
    // On another level its balls would bounce off nothing.
    if (rival.stage != scene.view.stage) return;
    for (const topple::Ball& ball : rival.balls)
        pen.ring(scene.place_of(ball), rival.ball_radius() - 0.04f, 0.08f, colour);
}

}  // namespace carom::ui::topple_look
