#include "games/topple/screens/editor/level_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "games/topple/rules/tuning.hpp"
#include "games/topple/screens/picture.hpp"
#include "games/topple/screens/play/scene.hpp"

namespace carom::ui::level_editor {
namespace {

using scene_editor::Camera;
using topple_look::cream;

/// The space in which the game's pictures are drawn, for a camera that maps metres to the list's present one.
draw::Space space_of(const draw::DrawList& list, const Camera& camera) {
    return {list.space().to_pixels(camera.origin), list.space().scale * camera.zoom};
}

/// Lines that would crowd are left out, and those of whole metres are the stronger.
void draw_grid_lines(draw::DrawList& list, const Camera& camera, float pitch) {
    constexpr Aabb area{{topple::field.min.x, topple::down_line}, topple::field.max};
    while (pitch * camera.zoom < 7.0f) pitch *= 2;
    const auto rule = [&](float Vec2::* axis) {
        const auto first = static_cast<int>(std::floor(area.min.*axis / pitch)) + 1;
        for (int i = first; static_cast<float>(i) * pitch < area.max.*axis; ++i) {
            const float at = static_cast<float>(i) * pitch;
            Aabb line = area;
            line.min.*axis = line.max.*axis = at;
            list.fill(camera.to_screen(line), cream.faded(at == 0                ? 0.34f
                                                          : at == std::round(at) ? 0.15f
                                                                                 : 0.06f));
        }
    };
    rule(&Vec2::x);
    rule(&Vec2::y);
}

/// For scale: the tray as a level begins.
void draw_resting_tray(draw::DrawList& list) {
    const topple::View view{.tray = {.width = topple::tuning::tray_width}};
    const topple_look::Effects none;
    topple_look::draw_trays({list, view, none});
}

void draw_site_frame(draw::DrawList& list, const Camera& camera) {
    const Aabb box = camera.to_screen(topple::building_site);
    const std::array<Vec2, 4> corners{box.min, Vec2{box.max.x, box.min.y}, box.max,
                                      Vec2{box.min.x, box.max.y}};
    // They grow with the zoom, or a close look would need thousands.
    const float dash = std::max(0.35f * camera.zoom, 5.0f);
    for (std::size_t i = 0; i < corners.size(); ++i)
        list.dashed_line(corners.at(i), corners.at((i + 1) % corners.size()), 1.6f, dash, 0, {editor_accent});
}

/// A light line on a dark one shows against any backdrop and any material.
void outline_piece(draw::DrawList& list, const Camera& camera, const topple::PieceDef& piece, Colour colour) {
    // It stands off by this much, so as not to hide a small piece.
    const float gap = 2.0f / camera.zoom;
    topple::Shape shape = piece.shape;
    shape.size += Vec2{2 * gap, 2 * gap};
    for (Vec2& corner : shape.corners) corner += normalized(corner) * gap;
    std::vector<Vec2> corners = corners_of(shape);
    for (Vec2& corner : corners)
        corner = camera.to_screen(piece.position + rotated(corner, direction(piece.angle)));
    for (const auto& [width, ink] : {std::pair(4.6f, topple_look::outline), std::pair(2.4f, colour)}) {
        if (corners.empty()) {
            list.circle(camera.to_screen(piece.position), (shape.radius + gap) * camera.zoom + 0.5f * width,
                        {.colour = ink, .outline = width});
        }
        for (std::size_t i = 0; i < corners.size(); ++i)
            list.line(corners[i], corners[(i + 1) % corners.size()], width, {ink});
    }
}

void outline_joint(draw::DrawList& list, const Camera& camera, const topple::Joint& joint) {
    std::vector<Vec2> points{joint.from, joint.to};
    if (joint.type == topple::JointType::pulley)
        points.insert(points.begin() + 1, {joint.pulley_a, joint.pulley_b});
    for (std::size_t i = 1; i < points.size() && is_line(joint.type); ++i)
        list.line(camera.to_screen(points[i - 1]), camera.to_screen(points[i]), 7, {cream.faded(0.35f)});
    for (const Vec2 point : points) {
        const float radius = std::max(0.45f * camera.zoom, 9.0f);
        list.circle(camera.to_screen(point), radius + 1, {.colour = topple_look::outline, .outline = 4.4f});
        list.circle(camera.to_screen(point), radius, {.colour = cream, .outline = 2.4f});
    }
}

}  // namespace

void draw_site(Context& context, const Camera& camera, const topple::Level& level, float pitch) {
    draw::DrawList& list = context.list;
    {
        draw::Layer layer(list);
        layer.use(space_of(list, camera));
        topple_look::draw_backdrop(list, level.scenery);
        topple_look::draw_bounds(list);
        draw_resting_tray(list);
    }
    if (pitch > 0) draw_grid_lines(list, camera, pitch);
    draw_site_frame(list, camera);
}

void name_down_line(Context& context, const Camera& camera, const Aabb& room) {
    const std::string name = context.tr("topple_editor.down_line");
    const draw::TextStyle style{.size = 12,
                                .colour = cream,
                                .align = draw::Align::centre,
                                .weight = draw::Weight::bold,
                                .tracking = 0.14f};
    const Aabb plate = Aabb::around(camera.to_screen(Vec2{0, topple::down_line}) + Vec2{0, 15},
                                    {0.5f * context.text.width(name, style) + 9, 10});
    if (!room.contains(plate.min) || !room.contains(plate.max)) return;
    context.list.box(plate, {.colour = topple_look::outline.faded(0.6f), .corner = 10});
    context.text.line(name, plate.centre(), style);
}

void draw_parts(Context& context, const Camera& camera, const topple::Level& level) {
    draw::Layer layer(context.list);
    layer.use(space_of(context.list, camera));
    topple_look::draw_level(context.list, level);
}

void draw_loose_joint(Context& context, const Camera& camera, const topple::Joint& joint) {
    draw::Layer layer(context.list);
    layer.use(space_of(context.list, camera));
    topple_look::draw_joint(context.list, joint);
}

void mark_selection(Context& context, const Camera& camera, const topple::Level& level,
                    const std::vector<std::size_t>& pieces, std::optional<std::size_t> joint) {
    for (const std::size_t place : pieces) outline_piece(context.list, camera, level.pieces[place], cream);
    if (joint) outline_joint(context.list, camera, level.joints[*joint]);
}

void mark_faults(Context& context, const Camera& camera, const topple::Level& level,
                 const std::vector<std::size_t>& pieces, Colour colour) {
    for (const std::size_t place : pieces) outline_piece(context.list, camera, level.pieces[place], colour);
    // The sign is for those who cannot tell the colour.
    for (const std::size_t place : pieces) {
        const Vec2 centre = camera.to_screen(level.pieces[place].position);
        context.list.circle(centre, 8, {topple_look::outline});
        context.list.circle(centre, 6.6f, {colour});
        context.list.line(centre - Vec2{0, 3.2f}, centre + Vec2{0, 0.2f}, 2.2f, {cream});
        context.list.circle(centre + Vec2{0, 3.4f}, 1.2f, {cream});
    }
}

void draw_sample(Context& context, topple::Material material, Vec2 centre, float size) {
    constexpr float side = 1.2f;
    const bool is_round = material == topple::Material::balloon || material == topple::Material::rubber;
    const topple::PieceDef piece{
        .shape = {.kind = is_round ? topple::ShapeKind::circle : topple::ShapeKind::box,
                  .size = {side, side},
                  .radius = side / 2},
        .material = material};
    draw::Layer layer(context.list);
    layer.use(space_of(context.list, {centre, size / side}));
    topple_look::draw_piece(context.list, piece, topple_look::piece_at_rest(piece));
}

}  // namespace carom::ui::level_editor
