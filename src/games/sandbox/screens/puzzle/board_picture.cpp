#include "games/sandbox/screens/puzzle/board_picture.hpp"

#include <algorithm>
#include <cmath>

#include "games/sandbox/screens/goal_picture.hpp"
#include "games/sandbox/screens/tag.hpp"

namespace carom::ui::scene_editor {
namespace {

void draw_paths(const Shot& shot, const Board& board) {
    for (std::size_t i = 0; i < board.paths.size(); ++i) {
        const scene::Piece* piece = shot.view.find(shot.view.body_numbered(board.puzzle().goals[i].body));
        if (piece == nullptr) continue;
        Vec2 last;
        for (const Vec2 point : board.paths[i]) {
            const Vec2 dot = shot.camera.to_screen(point);
            if (length(dot - last) < 5.0f) continue;
            shot.list.circle(dot, 1.5f, {shot.colour(*piece).faded(0.45f)});
            last = dot;
        }
    }
}

void draw_ghost_of_solution(const Shot& shot, const Board& board) {
    for (const sandbox::Placement& wanted : board.puzzle().solution) {
        const auto is_there = [&](const sandbox::Placement& placed) {
            return placed.part == wanted.part &&
                   length(placed.position - wanted.position) < 2 * board.pitch() &&
                   std::abs(std::remainder(placed.angle - wanted.angle, 2 * pi)) < 0.6f * Board::turn_step;
        };
        if (std::ranges::any_of(board.arrangement(), is_there)) continue;
        draw::Layer layer(shot.list);
        layer.fade(0.3f);
        return shot.painter().assembly(parts_at(board.puzzle(), wanted));
    }
}

void draw_knob(Context& context, const Board& board, Vec2 knob) {
    const sandbox::Placement& placement = board.arrangement().at(*board.chosen);
    const Vec2 out = normalized(knob - board.camera.to_screen(placement.position));
    context.list.line(knob - out * 20.0f, knob, 1.4f, {theme::ink.faded(0.7f)});
    context.list.circle(knob, 12, {theme::panel.lighter(0.08f)});
    context.list.circle(knob, 12, {.colour = theme::ink, .outline = 1.5f});
    context.icon("tool_rotate", knob, 14, theme::ink);
    if (placement.angle == 0.0f) return;
    const Tag tag(context, fmt::format("{}°", std::lround(placement.angle * 180 / pi)), theme::ink, 13.0f);
    tag.draw(context, tag.box_beside(knob - Vec2{0, 10}, {0, -1}, board.stage));
}

}  // namespace

void draw_board(Context& context, const Board& board, bool hinted) {
    const sandbox::Attempt& attempt = board.attempt();
    const Shot shot{context.list, attempt.game().view(), board.poses, board.camera, attempt.ticks()};
    const Painter painter = shot.painter();
    painter.arena(shot.view.arena);
    draw_goals(context, shot, board.puzzle().goals, attempt.progress());
    draw_paths(shot, board);
    const bool is_building = !board.is_running();
    if (hinted && is_building) draw_ghost_of_solution(shot, board);
    draw_parts(shot, {is_building && board.chosen ? board.bodies_of(*board.chosen) : std::vector<BodyId>{}});
    for (std::size_t place = 0; is_building && place < board.misfits().size(); ++place) {
        for (const BodyId body : board.misfits()[place] ? board.bodies_of(place) : std::vector<BodyId>{}) {
            const std::optional<BodyDef> shown = shot.view.world.definition(body);
            if (!shown) continue;
            for (const Pass pass : {Pass::glow, Pass::solid})
                painter.body(*shown, shot.pose_of(body), theme::red, pass);
        }
    }
    for (const scene::Piece& piece : shot.view.pieces) {
        // What starts in motion shows which way.
        const BodyState body = shot.pose_of(piece.id);
        if (is_building)
            painter.arrow(body.centre, body.velocity * (0.2f * board.camera.zoom), theme::ink.faded(0.8f));
    }
    if (const auto knob = board.knob()) draw_knob(context, board, *knob);
    board.particles.draw(context.list);
}

void draw_tray_part(Context& context, const Board& board, std::size_t part, const Aabb& box) {
    const scene::Assembly& parts = board.puzzle().tray.at(part).parts;
    Aabb bounds = bounds_of(parts);
    for (const scene::SceneJoint& joint : parts.joints) {
        const Vec2 pin = joint.a ? bounds.centre() : joint.definition.anchor_a;
        bounds = Camera::spanning({std::min(bounds.min.x, pin.x), std::min(bounds.min.y, pin.y)},
                                  {std::max(bounds.max.x, pin.x), std::max(bounds.max.y, pin.y)});
    }
    // Small parts are not blown up, so that sizes compare.
    const float least = 18 * board.pitch();
    const Aabb shown = Aabb::around(
        bounds.centre(), Vec2{std::max(bounds.size().x, least), std::max(bounds.size().y, least)} * 0.5f);
    Painter(context.list, Camera::fitting(shown, box), 1.3f).assembly(parts);
}

}  // namespace carom::ui::scene_editor
