#include "games/sandbox/screens/sandbox_screen.hpp"

#include "games/sandbox/screens/aids.hpp"
#include "games/sandbox/screens/bars.hpp"
#include "games/sandbox/screens/goal_picture.hpp"
#include "games/sandbox/screens/handles.hpp"
#include "games/sandbox/screens/instrument_picture.hpp"
#include "ui/stopwatch.hpp"

namespace carom::ui::scene_editor {
namespace {

/// What stepping may take of a frame, beyond its first tick. The rest is for the picture and the controls.
constexpr float stepping_milliseconds = 12.0f;

bool has_steering(const Workspace& work) {
    return std::ranges::any_of(work.view().links,
                               [](const scene::Link& link) { return link.look.drive != 0.0f; });
}

std::vector<int> watched_bodies(const Workspace& work) {
    std::vector<int> bodies = work.moving_selection();
    bodies.resize(std::min(bodies.size(), sandbox::Graph::most_bodies));
    for (const sandbox::Graph& graph : work.presentation.lab.graphs)
        bodies.insert(bodies.end(), graph.bodies.begin(), graph.bodies.end());
    return bodies;
}

}  // namespace

SandboxScreen::SandboxScreen(io::Store& store, const Document& document, std::uint64_t seed,
                             std::optional<PilotKind> pilot)
    : work_(store, document, seed) {
    if (pilot) pilot_.emplace(*pilot, seed);
}

void SandboxScreen::suspend(Context& context) {
    input_.cancel(context);
    work_.suspend();
}

void SandboxScreen::tick(Context& context) {
    sandbox::Events events;
    if (input_.gesture) input_.gesture->tick(context);
    if (pilot_) {
        for (const sandbox::Edit& edit : pilot_->steer(work_.view()).edits) work_.session.apply(edit, events);
    }
    work_.poses.remember(work_.view());
    const Stopwatch watch;
    work_.session.advance(events);
    work_.step_milliseconds = mix(work_.step_milliseconds, watch.milliseconds(), 0.05f);
    if (work_.session.timeline().at_cut()) work_.poses.forget();
    echoes_.follow(context, work_, work_.view(), events);
    if (work_.last_moment() && work_.session.timeline().now() >= *work_.last_moment()) work_.paused = true;
}

/// In a large scene the way from a keyframe is long, so it is spread over frames.
void SandboxScreen::seek() {
    const Stopwatch watch;
    sandbox::Session& session = work_.session;
    sandbox::Events unheard;
    work_.poses.forget();
    while (!session.approach(*work_.seeking)) {
        if (watch.milliseconds() > stepping_milliseconds) return;
    }
    if (*work_.seeking > session.timeline().now()) session.advance(unheard);
    work_.seeking.reset();
}

void SandboxScreen::run_time(Context& context) {
    echoes_.advance(context.seconds);
    ticks_dropped_ *= std::exp(-context.seconds);
    work_.particles.advance(context.seconds);
    work_.session.watch(watched_bodies(work_));
    context.wanted.animating =
        context.wanted.animating || !work_.paused || work_.seeking || work_.effect_seconds > 0.0f;
    context.wanted.keep_awake = !work_.paused;
    work_.effect_seconds = (work_.paused ? work_.effect_seconds : 1.0f) - context.seconds;
    if (work_.seeking) return seek();
    if (work_.paused || (input_.gesture && input_.gesture->holds_time())) {
        if (input_.gesture) input_.gesture->tick(context);
        return work_.poses.forget();
    }

    const int owed = clock_.advance(context.seconds, speeds.at(work_.speed) * context.settings().game_speed);
    const Stopwatch watch;
    int done = 0;
    for (; done < owed && !work_.paused &&
           (done == 0 || watch.milliseconds() + work_.step_milliseconds < stepping_milliseconds);
         ++done)
        tick(context);
    ticks_dropped_ += work_.paused ? 0.0f : static_cast<float>(owed - done);
    work_.lagging = ticks_dropped_ > (work_.lagging ? 3.0f : 8.0f);
    work_.poses.blend = done < owed ? 1.0f : clock_.blend();
}

void SandboxScreen::stage_buttons(Context& context, const Layout& layout, bool arrows_steer) {
    const Catalogue& tr = context.tr;
    const Aabb area = layout.picture.grown(-4);
    fit_button(context, work_, layout);
    if (!work_.is_handed_out()) variant_bar(context, work_, layout);
    if (!has_steering(work_) || work_.is_handed_out()) return;
    int way = 0;
    for (const int side : {-1, 1}) {
        const bool left = side < 0;
        const bool by_arrow = context.controls.held(left ? PadButton::left : PadButton::right) ||
                              context.controls.held(left ? key::left : key::right);
        const Response response = button(
            context, Aabb::around({left ? area.min.x + 34 : area.max.x - 34, area.max.y - 28}, {32, 28}),
            {.label = tr(left ? "sandbox.left" : "sandbox.right"),
             .icon = left ? "back" : "forward",
             .accent = theme::amber,
             .look = Button::Look::filled,
             .on = steering_ == side});
        way += response.held || (by_arrow && arrows_steer) ? side : 0;
    }
    if (std::exchange(steering_, way) != way) work_.edit(context, sandbox::Steer{way});
}

void SandboxScreen::draw_scene(Context& context) {
    const Shot shot{context.list, work_.view(), work_.poses, work_.camera, work_.session.timeline().now()};
    shot.painter().arena(work_.view().arena, work_.grid);
    if (const auto& puzzle = work_.presentation.puzzle) draw_goals(context, shot, puzzle->goals, {});
    draw_trails(shot, work_);
    draw_parts(shot, work_.selection);
    draw_arrows(context, shot, work_);
    draw_instruments(context, shot, work_);
    draw_goal_handles(context, work_);
    work_.particles.draw(context.list);
    if (input_.gesture) input_.gesture->draw(context);
}

void SandboxScreen::frame(Context& context) {
    context.wanted.music = "sandbox";
    const std::span<const ToolInfo> offered(tools.data(), work_.is_handed_out() ? 0 : tools.size());
    if (work_.presentation.lab.graphs.empty()) work_.graph_size = GraphSize::hidden;
    Layout layout(context.viewport, offered.size(),
                  work_.graph_size == GraphSize::large ? false : work_.panel_open);
    const std::optional<Aabb> graph_area = make_room_for_graphs(context, layout, work_.graph_size);
    const bool shows_scene = area_of(layout.picture) > 0.0f;
    work_.stage = layout.scene();
    work_.grid = work_.presentation.lab.grid;
    work_.presentation.aids.plots = work_.graph_size != GraphSize::hidden;
    if (work_.camera_fits && shows_scene) work_.camera = Camera::fitting(work_.view().arena, layout.picture);
    if (context.controls.interrupted()) {
        work_.paused = true;
        suspend(context);
    }
    const bool on_stage = context.gui
                              .add({.role = Role::canvas,
                                    .label = context.tr("sandbox.stage"),
                                    .box = shows_scene ? work_.stage : layout.stage,
                                    .autofocus = true})
                              .focused;
    cursor_.frame(context, work_.stage, on_stage && shows_scene, has_steering(work_));
    if (context.controls.pointer().pressed || context.gui.press()) pilot_.reset();
    if (input_.gesture && context.controls.pressed(Action::back)) {
        input_.cancel(context);
    } else {
        follow_shortcuts(context, work_);
    }
    input_.frame(context, work_);
    run_time(context);

    if (shows_scene) {
        draw::Layer layer(context.list);
        layer.clip(work_.stage);
        draw_scene(context);
        draw_readout(context, work_, layout);
        stage_buttons(context, layout, on_stage && !cursor_.shown());
        if (!graph_area) graph_button(context, work_, layout);
    }
    if (graph_area) graphs_.frame(context, work_, *graph_area);
    draw_chrome(context, layout);
    if (!offered.empty()) tool_bar(context, work_, layout, offered);
    transport_bar(context, work_, layout);
    top_bar(context, work_, layout);
    if (layout.panel) panel_.frame(context, work_, *layout.panel);
    cursor_.draw(context);
    work_.autosave(context);
}

}  // namespace carom::ui::scene_editor
