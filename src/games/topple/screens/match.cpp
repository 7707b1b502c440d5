#include "games/topple/screens/match.hpp"

#include <array>

namespace carom::ui {

void ToppleMatch::read_controls(Context& context) {
    input().axis = topple::Input::pushing(context.controls.steering().axis).axis;
    input().launch = context.controls.pressed(Action::launch);
    input().pick = input().launch ? 1 : 0;
}

void ToppleMatch::draw(Context& context, const Playback& /*playback*/) {
    const std::array colours{theme::amber,
                             theme::ink.faded(0.6f),
                             theme::blue.faded(0.6f),
                             theme::violet,
                             theme::blue.lighter(0.6f),
                             theme::red,
                             theme::red.lighter(0.5f),
                             theme::green,
                             theme::ink.faded(0.3f)};
    const topple::View& view = simulation().view();
    const auto shown = [](Vec2 point) { return Vec2{point.x, topple::field.max.y - point.y}; };
    draw::DrawList& list = context.list;
    draw::Layer layer(list);
    layer.use(draw::Space::fitting(topple::field, context.viewport.space.to_pixels(context.viewport.safe)));
    list.box(topple::field, {.colour = theme::ink, .outline = 0.05f});
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        const topple::Piece& piece = view.pieces[i];
        const topple::PieceDef& placed = view.level->pieces[i];
        if (piece.standing == topple::Standing::gone) continue;
        const Colour colour = colours.at(static_cast<std::size_t>(piece.material));
        std::vector<Vec2> corners = corners_of(placed.shape);
        for (Vec2& corner : corners) corner = shown(piece.position + rotated(corner, direction(piece.angle)));
        if (corners.empty()) list.circle(shown(piece.position), placed.shape.radius, {colour});
        if (!corners.empty()) list.polygon(corners, colour);
        for (std::size_t k = 0; k < corners.size(); ++k)
            list.line(corners[k], corners[(k + 1) % corners.size()], 0.08f,
                      {placed.fixed ? theme::ink : list.background()});
    }
    for (std::size_t i = 0; i < view.links.size(); ++i) {
        const std::vector<Vec2> path = view.path_of(i);
        for (std::size_t k = 0; view.links[i].whole && k + 1 < path.size(); ++k)
            list.line(shown(path[k]), shown(path[k + 1]), is_line(view.level->joints[i].type) ? 0.1f : 0.35f,
                      {theme::ink});
    }
    for (const topple::Ball& ball : view.balls)
        list.circle(shown(ball.position), view.ball_radius(), {theme::ink});
    list.box(Aabb::around(shown({view.tray.x, topple::tray_top - 0.2f}), {view.tray.width / 2, 0.2f}),
             {theme::green});
}

}  // namespace carom::ui
