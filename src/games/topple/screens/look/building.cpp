#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "games/topple/screens/look/face.hpp"
#include "games/topple/screens/picture.hpp"

namespace carom::ui::topple_look {
namespace {

using topple::Standing;

/// It follows the ball and blinks. It scowls behind its shield, and stares once that has gone.
void draw_eye(const Pen& pen, Vec2 gaze, bool is_shielded, bool is_beaten, float seconds) {
    pen.disc({}, 1.1f, outline);
    pen.circle({}, 1, {white, Colour::of(0xf0cfe4)});
    if (is_beaten) {
        for (const float lean : {-0.45f, 0.45f}) pen.line({-0.45f, -lean}, {0.45f, lean}, 0.24f, outline);
        return;
    }
    const Vec2 tremble = is_shielded ? Vec2{} : Vec2{0.04f * std::sin(40 * seconds), 0};
    const Vec2 pupil = gaze * 0.4f + tremble;
    const float size = is_shielded ? 0.54f : 0.36f;
    pen.circle(pupil, size, {Colour::of(0x8d1560), gem_pink});
    pen.disc(pupil, 0.6f * size, outline);
    pen.disc(pupil + to_light * (0.45f * size), 0.24f * size, white);

    const float blink = std::max(1 - std::abs(fraction(seconds / 3.7f + 0.5f) * 36 - 1), 0.0f);
    const float lowered = mix(is_shielded ? 1.1f : 0.0f, 2.9f, blink);
    if (lowered < 0.1f) return;
    std::vector<Vec2> lid;
    for (int i = -6; i <= 6; ++i)
        lid.push_back(direction(pi / 2 + lowered * static_cast<float>(i) / 6) * 1.04f);
    // The lid dips in the middle, which makes the scowl.
    lid.insert(lid.begin(), {0, lid.front().y - 0.2f * (1 - blink)});
    pen.facet(lid, gem_pink.darker(0.42f));
    pen.loop(lid, 0.14f, outline);
}

void draw_shield(const Pen& pen, float radius, float flash, float seconds) {
    pen.circle({}, radius,
               {shield_blue.faded(0.22f + 0.5f * flash), shield_blue.faded(0.06f + 0.5f * flash)});
    pen.circle({}, radius,
               {.colour = shield_blue.faded(0.6f + 0.4f * flash), .outline = 0.03f, .glow = 0.4f});
    for (int i = 0; i < 6; ++i) {
        const float from = 0.7f * seconds + pi * static_cast<float>(i) / 3;
        pen.arc({}, radius, from, from + 0.62f, 0.1f + 0.1f * flash, shield_blue.lighter(0.45f));
    }
}

void draw_boss(draw::DrawList& list, const topple::View& view, const BuildingLook& look) {
    const bool is_shielded = view.is_shielded();
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        const topple::Piece& piece = view.pieces[i];
        if (piece.material != topple::Material::core || piece.standing == Standing::gone) continue;
        const topple::Shape& shape = view.level->pieces[i].shape;
        const Vec2 centre = piece.position_at(look.blend);
        const Pen pen = Pen(list).at(centre);
        draw_eye(pen.at({}, 0, 0.62f * std::max(Face(pen, shape).depth({}), 0.4f)),
                 normalized(look.watched - centre), is_shielded,
                 piece.standing == Standing::down || view.phase != topple::Phase::playing, look.seconds);
        if (is_shielded) draw_shield(pen, reach_of(shape) + 0.3f, look.shield_flash, look.seconds);
    }
}

JointLook look_of_joint(const topple::View& view, std::size_t place, const BuildingLook& look) {
    const auto turn_of = [&](int piece) {
        return view.pieces[piece].angle_at(look.blend) - view.level->pieces[piece].angle;
    };
    const topple::Joint& joint = view.level->joints[place];
    return {.path = view.path_of(place, look.blend),
            .damage = view.links[place].damage,
            .turn_a = joint.a ? turn_of(*joint.a) : 0,
            .turn_b = turn_of(joint.b),
            .guards = view.guards_core(place),
            .seconds = look.seconds};
}

}  // namespace

void draw_building(draw::DrawList& list, const topple::View& view, const BuildingLook& look) {
    const topple::Level& level = *view.level;
    const auto look_of = [&](std::size_t i) {
        return PieceLook{i, look.blend, look.seconds, i < look.flashes.size() ? look.flashes[i] : 0};
    };
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        if (view.pieces[i].standing != Standing::gone)
            draw_behind_piece(list, level.pieces[i], view.pieces[i], look_of(i));
    }
    for (std::size_t i = 0; i < view.links.size(); ++i) {
        if (view.links[i].whole) draw_behind_joint(list, level.joints[i], look_of_joint(view, i, look));
    }
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        const topple::Piece& piece = view.pieces[i];
        if (piece.standing == Standing::gone) continue;
        // Debris is seen through, as the ball goes through it.
        const float sunk = std::clamp(topple::down_line - piece.position.y, 0.0f, 1.0f);
        const bool is_debris = piece.standing == Standing::down && piece.material != topple::Material::core;
        draw::Layer layer(list);
        if (is_debris) layer.fade(mix(0.8f, 0.6f, sunk));
        draw_piece(list, level.pieces[i], piece, look_of(i));
    }
    for (std::size_t i = 0; i < view.links.size(); ++i) {
        if (view.links[i].whole) draw_joint(list, level.joints[i], look_of_joint(view, i, look));
    }
    if (level.boss) draw_boss(list, view, look);
}

void draw_level(draw::DrawList& list, const topple::Level& level) {
    // The view only borrows the level.
    topple::View view{.level = {std::shared_ptr<void>(), &level}};
    for (const topple::PieceDef& placed : level.pieces) view.pieces.push_back(piece_at_rest(placed));
    view.links.resize(level.joints.size());
    draw_building(list, view, {});
}

void draw_thumbnail(draw::DrawList& list, const topple::Level& level, const Aabb& box) {
    Aabb shown{{-5, topple::field.max.y}, {5, topple::down_line}};
    for (const topple::PieceDef& piece : level.pieces) {
        const Aabb bounds = bounds_of(piece.shape, piece.angle);
        const Vec2 low = piece.position + bounds.min;
        const Vec2 high = piece.position + bounds.max;
        shown = {{std::min(shown.min.x, low.x), std::min(shown.min.y, low.y)},
                 {std::max(shown.max.x, high.x), std::max(shown.max.y, high.y)}};
    }
    if (level.pieces.empty()) shown = topple::building_site;
    const Aabb pixels = list.space().to_pixels(box);
    draw::Layer layer(list);
    layer.clip(box);
    if (list.clip().size().x <= 0 || list.clip().size().y <= 0) return;
    // The backdrop keeps its horizon in the picture, wherever the building stands.
    layer.use(space_showing({{-1, 2}, {1, 30}}, pixels));
    draw_backdrop(list, level.scenery);
    layer.use(space_showing(shown.grown(1.2f), pixels));
    draw_level(list, level);
}

}  // namespace carom::ui::topple_look
