#include "games/sandbox/screens/goal_picture.hpp"

#include <algorithm>
#include <string>

namespace carom::ui::scene_editor {
namespace {

void draw_bells(Context& context, const Camera& camera, const sandbox::Goal& goal, Colour colour,
                std::size_t rung) {
    const float radius = goal.bell_radius * camera.zoom;
    for (std::size_t i = 0; i < goal.bells.size(); ++i) {
        const Vec2 centre = camera.to_screen(goal.bells[i]);
        const Colour tint = i < rung ? theme::ink : colour.lighter(0.25f);
        if (i <= rung)
            context.list.circle(centre, radius,
                                {.colour = colour.faded(i < rung ? 0.6f : 0.25f), .glow = radius});
        context.list.circle(centre, radius, {.colour = tint.faded(0.6f), .outline = 1.2f});
        context.icon("bell", centre, 1.25f * radius, tint);
        if (radius < 9.0f || goal.bells.size() == 1) continue;
        const Vec2 badge = centre + Vec2{0.95f, -0.85f} * radius;
        context.list.circle(badge, 8.5f, {tint});
        context.text.line(
            std::to_string(i + 1), badge,
            {.size = 13, .colour = theme::night, .align = draw::Align::centre, .weight = draw::Weight::bold});
    }
}

}  // namespace

void draw_goal(Context& context, const Camera& camera, const sandbox::Goal& goal, Colour colour,
               const sandbox::Attempt::Progress& progress) {
    if (goal.kind == sandbox::Goal::Kind::ring)
        return draw_bells(context, camera, goal, colour, progress.bells_rung);
    const bool keeps = goal.kind == sandbox::Goal::Kind::keep;
    const Aabb box = camera.to_screen(goal.zone);
    const float held =
        std::min(static_cast<float>(progress.ticks_in_zone) / sandbox::Attempt::holding_ticks, 1.0f);
    draw::DrawList& list = context.list;
    list.fill(box, colour.faded(keeps ? 0.02f : 0.05f + 0.25f * held),
              colour.faded(keeps ? 0.12f : 0.26f + 0.3f * held));
    const std::array corners{box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}};
    for (std::size_t i = 0; i < corners.size(); ++i)
        list.dashed_line(corners.at(i), corners.at((i + 1) % corners.size()), 1.4f, 5.0f, 0.0f,
                         {colour.faded(0.75f)});
    const float size = std::min(0.5f * std::min(box.size().x, box.size().y), keeps ? 20.0f : 28.0f);
    context.icon(progress.met ? "edit_done"
                 : keeps      ? "keep"
                              : "flag",
                 keeps ? Vec2{box.max.x + 0.7f * size, box.min.y + 0.5f * size} : box.centre(), size,
                 colour.lighter(0.2f).faded(0.8f));
}

void draw_goals(Context& context, const Shot& shot, const std::vector<sandbox::Goal>& goals,
                std::span<const sandbox::Attempt::Progress> progress) {
    for (std::size_t i = 0; i < goals.size(); ++i) {
        const scene::Piece* piece = shot.view.find(shot.view.body_numbered(goals[i].body));
        if (piece == nullptr) continue;
        const Colour colour = shot.colour(*piece);
        draw_goal(context, shot.camera, goals[i], colour,
                  i < progress.size() ? progress[i] : sandbox::Attempt::Progress{});
    }
}

}  // namespace carom::ui::scene_editor
