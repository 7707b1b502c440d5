#include "games/sandbox/screens/sandbox_screen.hpp"

#include "games/sandbox/screens/bars.hpp"
#include "games/sandbox/screens/stage.hpp"
#include "ui/stopwatch.hpp"

namespace carom::ui::scene_editor {
namespace {

/// What stepping may take of a frame, beyond its first tick. The rest is for the picture and the controls.
constexpr float stepping_milliseconds = 12.0f;

bool has_steering(const Workspace& work) {
    return std::ranges::any_of(work.view().links,
                               [](const scene::Link& link) { return link.look.drive != 0.0f; });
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

/// Heavier bodies sound lower, and faster ones louder.
void SandboxScreen::sound(Context& context, const sandbox::Bumped& bump) {
    const float speed = bump.speed / work_.view().arena.size().y;
    const Vec2 place = work_.camera.to_screen(bump.point);
    if (seconds_to_sound_ > 0.0f || speed < 0.08f || !work_.stage.contains(place)) return;
    seconds_to_sound_ = work_.view().pieces.size() > 100 ? 0.13f : 0.05f;
    const int note = std::clamp(static_cast<int>(4.0f - std::log2(std::max(bump.mass, 1e-4f))), 0, 11);
    context.host.play({.wave = sound::Wave::bell,
                       .hertz = sound::scale_pitch(165.0f, note),
                       .seconds = 0.07f,
                       .gain = std::min(0.03f + 0.12f * speed, 0.16f),
                       .pan = (place.x - work_.stage.centre().x) / work_.stage.size().x});
}

void SandboxScreen::tick(Context& context) {
    sandbox::Events events;
    if (input_.gesture) input_.gesture->tick(context);
    if (pilot_) {
        for (const sandbox::Edit& edit : pilot_->steer(work_.view()).edits) work_.session.apply(edit, events);
    }
    work_.remember_poses();
    const Stopwatch watch;
    work_.session.advance(events);
    work_.step_milliseconds = mix(work_.step_milliseconds, watch.milliseconds(), 0.05f);
    if (work_.session.timeline().at_cut()) work_.forget_poses();
    for (const sandbox::Event& event : events) {
        if (const auto* bump = std::get_if<sandbox::Bumped>(&event)) sound(context, *bump);
    }
    show_breaks(context, work_, events);
}

/// In a large scene the way from a keyframe is long, so it is spread over frames.
void SandboxScreen::seek() {
    const Stopwatch watch;
    sandbox::Session& session = work_.session;
    sandbox::Events unheard;
    work_.forget_poses();
    while (!session.approach(*work_.seeking)) {
        if (watch.milliseconds() > stepping_milliseconds) return;
    }
    if (*work_.seeking > session.timeline().now()) session.advance(unheard);
    work_.seeking.reset();
}

void SandboxScreen::run_time(Context& context) {
    seconds_to_sound_ -= context.seconds;
    ticks_dropped_ *= std::exp(-context.seconds);
    work_.particles.advance(context.seconds);
    work_.session.watch(work_.selection.bodies.empty() ? BodyId{} : work_.selection.bodies.front());
    context.wanted.animating =
        context.wanted.animating || !work_.paused || work_.seeking || work_.effect_seconds > 0.0f;
    context.wanted.keep_awake = !work_.paused;
    work_.effect_seconds = (work_.paused ? work_.effect_seconds : 1.0f) - context.seconds;
    if (work_.seeking) return seek();
    if (work_.paused || (input_.gesture && input_.gesture->holds_time())) {
        if (input_.gesture) input_.gesture->tick(context);
        return work_.forget_poses();
    }

    const int owed = clock_.advance(context.seconds, speeds.at(work_.speed) * context.settings().game_speed);
    const Stopwatch watch;
    int done = 0;
    for (;
         done < owed && (done == 0 || watch.milliseconds() + work_.step_milliseconds < stepping_milliseconds);
         ++done)
        tick(context);
    ticks_dropped_ += static_cast<float>(owed - done);
    work_.lagging = ticks_dropped_ > (work_.lagging ? 3.0f : 8.0f);
    work_.blend = done < owed ? 1.0f : clock_.blend();
}

void SandboxScreen::stage_buttons(Context& context, const Layout& layout, bool arrows_steer) {
    const Catalogue& tr = context.tr;
    const Aabb area = layout.picture.grown(-4);
    fit_button(context, work_, layout);
    if (!has_steering(work_)) return;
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

void SandboxScreen::frame(Context& context) {
    const Layout layout(context.viewport, tools.size(), work_.panel_open);
    work_.stage = layout.stage;
    if (work_.camera_fits) work_.camera = Camera::fitting(work_.view().arena, layout.picture);
    if (context.controls.interrupted()) {
        work_.paused = true;
        suspend(context);
    }
    const bool on_stage = context.gui
                              .add({.role = Role::canvas,
                                    .label = context.tr("sandbox.stage"),
                                    .box = layout.stage,
                                    .autofocus = true})
                              .focused;
    cursor_.frame(context, layout.stage, on_stage, has_steering(work_));
    if (context.controls.pointer().pressed || context.gui.press()) pilot_.reset();
    if (input_.gesture && context.controls.pressed(Action::back)) {
        input_.cancel(context);
    } else {
        follow_shortcuts(context, work_);
    }
    input_.frame(context, work_);
    run_time(context);

    {
        draw::Layer layer(context.list);
        layer.clip(layout.stage);
        draw_scene(context, work_);
        if (input_.gesture) input_.gesture->draw(context);
        draw_readout(context, work_, layout);
        stage_buttons(context, layout, on_stage && !cursor_.shown());
    }
    draw_chrome(context, layout);
    tool_bar(context, work_, layout, tools);
    transport_bar(context, work_, layout);
    top_bar(context, work_, layout);
    if (layout.panel) panel_.frame(context, work_, *layout.panel);
    cursor_.draw(context);
    work_.autosave(context);
}

}  // namespace carom::ui::scene_editor
