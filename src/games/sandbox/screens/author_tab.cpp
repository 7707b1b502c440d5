// The rows of the panel that make a scene a lesson or a puzzle.

#include <algorithm>
#include <utility>

#include "games/sandbox/rules/attempt.hpp"
#include "games/sandbox/screens/panel.hpp"
#include "games/sandbox/screens/requests.hpp"
#include "games/sandbox/screens/scene_link.hpp"
#include "scene/building.hpp"
#include "scene/linkage.hpp"

namespace carom::ui::scene_editor {
namespace {

using sandbox::Goal;
using sandbox::Puzzle;
using sandbox::TrayPart;

std::string name_of_goal(const Catalogue& tr, Goal::Kind kind) {
    return tr(fmt::format("goal.{}", Goal::names.at(static_cast<std::size_t>(kind))));
}

Goal new_goal(Goal::Kind kind, int body, const sandbox::View& view) {
    const float size = 0.08f * view.arena.size().x;
    const Vec2 middle = view.arena.centre();
    if (kind == Goal::Kind::ring)
        return {.kind = kind, .body = body, .bells = {middle}, .bell_radius = 0.5f * size};
    if (kind == Goal::Kind::reach) return {kind, body, Aabb::around(middle, {size, size})};
    return {kind, body,
            Aabb::around(sandbox::within_range(view.frame_of(view.body_numbered(body)).centre),
                         {2 * size, 2 * size})};
}

/// Returns whether to keep it.
bool goal_row(Context& context, const Workspace& work, Form& form, Goal& goal) {
    const Catalogue& tr = context.tr;
    form.note(fmt::format("{} · {}", name_of_goal(tr, goal.kind), work.name_of(context, goal.body)),
              theme::ink);
    const bool rings = goal.kind == Goal::Kind::ring;
    std::vector<Button> buttons{
        {tr(goal.bells.size() > 1 ? "author.remove_bell" : "author.remove_goal"), "edit_delete", theme::red}};
    if (rings)
        buttons.push_back({.label = tr("author.add_bell"),
                           .icon = "bell",
                           .enabled = goal.bells.size() < Goal::most_bells});
    const auto action = form.buttons(std::move(buttons));
    if (action == 1U) goal.bells.push_back(goal.bells.back() + Vec2{2.5f, -1.0f} * goal.bell_radius);
    if (action != 0U) return true;
    if (rings) goal.bells.pop_back();
    return !goal.bells.empty();
}

void goal_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    std::vector<Goal>& goals = work.presentation.puzzle->goals;
    form.heading(tr("author.goals"));
    for (auto goal = goals.begin(); goal != goals.end();) {
        // One whose body has gone comes back with an undo.
        const bool is_kept =
            work.view().body_numbered(goal->body) == BodyId{} || goal_row(context, work, form, *goal);
        goal = is_kept ? goal + 1 : goals.erase(goal);
    }
    const std::vector<int> selected = work.moving_selection();
    if (selected.size() != 1) form.note(tr("author.select_for_goal"));
    const auto adding = [&](Goal::Kind kind, const char* icon) {
        return Button{.label = name_of_goal(tr, kind),
                      .icon = icon,
                      .enabled = selected.size() == 1 && goals.size() < Puzzle::most_goals};
    };
    if (const auto kind = form.buttons({adding(Goal::Kind::reach, "flag"), adding(Goal::Kind::keep, "keep"),
                                        adding(Goal::Kind::ring, "bell")},
                                       58)) {
        goals.push_back(new_goal(static_cast<Goal::Kind>(*kind), selected.front(), work.view()));
        work.tool = Tool::grab;
    }
}

/// Where it stood is noted as its part in the solution, so a machine that worked needs no solving again.
void move_to_tray(Context& context, Workspace& work) {
    Puzzle& puzzle = *work.presentation.puzzle;
    const std::vector<BodyId> bodies = with_attached(work.view(), work.selection.bodies);
    const scene::Assembly parts = extract(work.view(), bodies);
    if (parts.bodies.size() > TrayPart::most_bodies || parts.joints.size() > 2 * TrayPart::most_bodies)
        return context.toasts.tell(context.tr("author.part_too_large", TrayPart::most_bodies));
    const Vec2 middle = pivot_of(work.view(), bodies);
    const float angle =
        parts.bodies.size() == 1 ? std::remainder(parts.bodies.front().definition.angle, 2 * pi) : 0.0f;
    puzzle.solution.push_back({puzzle.tray.size(), middle, angle});
    puzzle.tray.push_back(
        {{parts.bodies.front().look.name}, transformed(transformed(parts, -middle), {}, -angle)});
    work.change(context, scene::Erase{{bodies}});
    work.selection = {};
}

void take_from_tray(Context& context, Workspace& work, std::size_t part) {
    Puzzle& puzzle = *work.presentation.puzzle;
    const auto used = std::ranges::find(puzzle.solution, part, &sandbox::Placement::part);
    const sandbox::Placement place =
        used != puzzle.solution.end() ? *used : sandbox::Placement{part, work.view().arena.centre()};
    work.selection = work.change(context, scene::Add{parts_at(puzzle, place)});
    if (work.selection.empty()) return;
    std::erase_if(puzzle.solution, [&](const sandbox::Placement& each) { return each.part == part; });
    for (sandbox::Placement& each : puzzle.solution) each.part -= each.part > part ? 1 : 0;
    puzzle.tray.erase(puzzle.tray.begin() + static_cast<std::ptrdiff_t>(part));
}

void tray_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    std::vector<TrayPart>& tray = work.presentation.puzzle->tray;
    form.heading(tr("author.tray"));
    for (std::size_t i = 0; i < tray.size(); ++i) {
        TrayPart& part = tray[i];
        label_row(context, form, tr("puzzle.part", i + 1), part.name);
        if (const auto count = form.slider(tr("author.count"), static_cast<float>(part.count),
                                           {.low = 1, .high = TrayPart::most_copies, .step = 1}))
            part.count = static_cast<int>(std::lround(*count));
        const auto action =
            form.buttons({{.label = tr("author.turns"), .on = part.turns}, {.label = tr("author.put_back")}});
        if (action == 0U) part.turns = !part.turns;
        if (action == 1U) take_from_tray(context, work, i);
    }
    if (work.selection.bodies.empty()) form.note(tr("author.select_for_tray"));
    if (form.buttons({{.label = tr("author.to_tray"),
                       .icon = "download",
                       .enabled = !work.selection.bodies.empty() && tray.size() < Puzzle::most_parts}}))
        move_to_tray(context, work);
}

void puzzle_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    Puzzle& puzzle = *work.presentation.puzzle;
    goal_rows(context, work, form);
    tray_rows(context, work, form);
    puzzle.seconds = form.slider(tr("author.time_limit"), puzzle.seconds,
                                 {Puzzle::least_seconds, Puzzle::most_seconds, "s"})
                         .value_or(puzzle.seconds);
    form.note(tr("author.puzzle_note"));
    const auto action = form.buttons({{tr("author.solve"), "play"}, {tr("share.copy_link"), "chain"}});
    if (action == 1U) share_scene(context, work);
    if (action != 0U) return;
    const sandbox::Scene scene = work.scene();
    const sandbox::PuzzleFault fault = fault_of(scene);
    if (fault == sandbox::PuzzleFault::none || fault == sandbox::PuzzleFault::unsolved)
        return context.ask(TryPuzzle{&work});
    context.toasts.tell(*puzzle_fault(context, scene));
}

}  // namespace

void label_row(Context& context, Form& form, const std::string& name, Label& label) {
    if (const auto typed = form.text(name, context.tr(label), Label::most_bytes)) label = {*typed};
}

void AuthorTab::rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    sandbox::Presentation& shown = work.presentation;
    const sandbox::Presentation before = shown;
    // The tray is the only place that its parts are in.
    const bool can_switch = !shown.puzzle || shown.puzzle->tray.empty();
    const auto kind = form.buttons({{.label = tr("author.lesson"),
                                     .icon = "lesson",
                                     .on = shown.lesson.has_value(),
                                     .enabled = can_switch},
                                    {.label = tr("author.puzzle"),
                                     .icon = "puzzle",
                                     .on = shown.puzzle.has_value(),
                                     .enabled = can_switch}});
    if (kind) {
        lesson_ = std::exchange(shown.lesson, std::nullopt).value_or(lesson_);
        puzzle_ = std::exchange(shown.puzzle, std::nullopt).value_or(puzzle_);
        if (kind == 0U && !before.lesson) shown.lesson = lesson_;
        if (kind == 1U && !before.puzzle) shown.puzzle = puzzle_;
        work.paused = true;
    }
    label_row(context, form, tr("author.hint"), shown.hint);
    if (shown.lesson) lesson_author_rows(context, work, form);
    if (shown.puzzle) puzzle_rows(context, work, form);
    if (!shown.lesson && !shown.puzzle) form.note(tr("author.note"));
    if (shown != before) work.note_authoring();
}

}  // namespace carom::ui::scene_editor
