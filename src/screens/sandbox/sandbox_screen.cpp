#include "screens/sandbox/sandbox_screen.hpp"

#include <chrono>

#include "screens/sandbox/bars.hpp"
#include "screens/sandbox/stage.hpp"

namespace carom::screens::workshop {
namespace {

/// What stepping may take of a frame, beyond its first tick. The rest is for the picture and the controls.
constexpr float stepping_milliseconds = 12.0f;

class Stopwatch {
public:
    float milliseconds() const {
        return std::chrono::duration<float, std::milli>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

bool has_steering(const Desk& desk) {
    return std::ranges::any_of(desk.view().links,
                               [](const sandbox::Link& link) { return link.look.drive != 0.0f; });
}

}  // namespace

SandboxScreen::SandboxScreen(play::Store& store, const Document& document, std::uint64_t seed,
                             std::optional<PilotKind> pilot)
    : desk_(store, document, seed) {
    if (pilot) pilot_.emplace(*pilot, seed);
}

void SandboxScreen::suspend(Context& context) {
    hand_.cancel(context, desk_);
    desk_.suspend();
}

/// Heavier bodies sound lower, and faster ones louder.
void SandboxScreen::sound(Context& context, const sandbox::Bumped& bump) {
    const float speed = bump.speed / desk_.view().arena.size().y;
    const Vec2 place = desk_.camera.to_screen(bump.point);
    if (seconds_to_sound_ > 0.0f || speed < 0.08f || !desk_.stage.contains(place)) return;
    seconds_to_sound_ = desk_.view().pieces.size() > 100 ? 0.13f : 0.05f;
    const int note = std::clamp(static_cast<int>(4.0f - std::log2(std::max(bump.mass, 1e-4f))), 0, 11);
    context.host.play({.wave = sound::Wave::bell,
                       .hertz = sound::scale_pitch(165.0f, note),
                       .seconds = 0.07f,
                       .gain = std::min(0.03f + 0.12f * speed, 0.16f),
                       .pan = (place.x - desk_.stage.centre().x) / desk_.stage.size().x});
}

void SandboxScreen::tick(Context& context) {
    sandbox::Events events;
    if (hand_.gesture) hand_.gesture->tick(context, desk_);
    if (pilot_) {
        for (const sandbox::Edit& edit : pilot_->steer(desk_.view()).edits) desk_.session.apply(edit, events);
    }
    desk_.remember_poses();
    const Stopwatch watch;
    desk_.session.advance(events);
    desk_.step_milliseconds = mix(desk_.step_milliseconds, watch.milliseconds(), 0.05f);
    if (desk_.session.timeline().at_cut()) desk_.forget_poses();
    for (const sandbox::Event& event : events) {
        if (const auto* bump = std::get_if<sandbox::Bumped>(&event)) sound(context, *bump);
    }
}

/// In a large scene the way from a keyframe is long, so it is spread over frames.
void SandboxScreen::seek() {
    const Stopwatch watch;
    sandbox::Session& session = desk_.session;
    sandbox::Events unheard;
    desk_.forget_poses();
    while (!session.approach(*desk_.seeking)) {
        if (watch.milliseconds() > stepping_milliseconds) return;
    }
    if (*desk_.seeking > session.timeline().now()) session.advance(unheard);
    desk_.seeking.reset();
}

void SandboxScreen::run_time(Context& context) {
    seconds_to_sound_ -= context.seconds;
    ticks_dropped_ *= std::exp(-context.seconds);
    desk_.particles.advance(context.seconds);
    desk_.session.watch(desk_.selection.bodies.empty() ? BodyId{} : desk_.selection.bodies.front());
    context.wishes.animating =
        context.wishes.animating || !desk_.paused || desk_.seeking || desk_.effect_seconds > 0.0f;
    desk_.effect_seconds = (desk_.paused ? desk_.effect_seconds : 1.0f) - context.seconds;
    if (desk_.seeking) return seek();
    if (desk_.paused || (hand_.gesture && hand_.gesture->holds_time())) {
        if (hand_.gesture) hand_.gesture->tick(context, desk_);
        return desk_.forget_poses();
    }

    const int owed = clock_.advance(context.seconds, speeds.at(desk_.speed) * context.settings().game_speed);
    const Stopwatch watch;
    int done = 0;
    for (;
         done < owed && (done == 0 || watch.milliseconds() + desk_.step_milliseconds < stepping_milliseconds);
         ++done)
        tick(context);
    ticks_dropped_ += static_cast<float>(owed - done);
    desk_.lagging = ticks_dropped_ > (desk_.lagging ? 3.0f : 8.0f);
    desk_.blend = done < owed ? 1.0f : clock_.blend();
}

std::vector<Aabb> SandboxScreen::stage_buttons(Context& context, const Layout& layout, Tip& tip) {
    const Catalogue& tr = context.tr;
    const Aabb area = layout.picture.grown(-4);
    std::vector<Aabb> boxes;
    if (!desk_.camera_fits) {
        boxes.push_back(Aabb::around({area.max.x - 24, area.min.y + 22}, {22, 22}));
        if (button(context, boxes.back(),
                   {.label = tr("sandbox.fit"), .icon = "fullscreen", .plate = true, .key = "0"}, &tip))
            desk_.camera_fits = true;
    }
    if (!has_steering(desk_)) return boxes;

    int way = 0;
    for (const int side : {-1, 1}) {
        const bool left = side < 0;
        boxes.push_back(Aabb::around({left ? area.min.x + 34 : area.max.x - 34, area.max.y - 28}, {32, 28}));
        const bool pressed = context.controls.held(left ? PadButton::left : PadButton::right) ||
                             (!context.typing && context.controls.held(left ? key::left : key::right));
        const bool held = held_from(context, boxes.back()) || (pressed && !cursor_.shown());
        button(context, boxes.back(),
               {.label = tr(left ? "sandbox.left" : "sandbox.right"),
                .icon = left ? "back" : "forward",
                .accent = theme::amber,
                .on = held,
                .plate = true},
               &tip);
        way += held ? side : 0;
    }
    if (std::exchange(steering_, way) != way) desk_.edit(context, sandbox::Steer{way});
    return boxes;
}

void SandboxScreen::frame(Context& context) {
    const Layout layout(context.viewport, desk_.panel_open);
    desk_.stage = layout.stage;
    if (desk_.camera_fits) desk_.camera = Camera::fitting(desk_.view().arena, layout.picture);
    if (context.controls.interrupted()) {
        desk_.paused = true;
        suspend(context);
    }
    cursor_.frame(context, layout.picture.centre(), has_steering(desk_));
    if (context.controls.pointer().pressed) pilot_.reset();
    if (hand_.gesture && context.controls.pressed(Action::back)) {
        hand_.cancel(context, desk_);
    } else {
        follow_shortcuts(context, desk_, layout);
    }
    // A press that ends the typing of a value uses no tool.
    if (!context.typing || hand_.gesture) hand_.frame(context, desk_, covered_);
    run_time(context);

    Tip tip;
    {
        draw::Layer layer(context.list);
        layer.clip(layout.stage);
        draw_scene(context, desk_);
        if (hand_.gesture) hand_.gesture->draw(context, desk_);
        draw_readout(context, desk_, layout);
        covered_ = stage_buttons(context, layout, tip);
    }
    draw_chrome(context, layout);
    top_bar(context, desk_, layout, tip);
    tool_bar(context, desk_, layout, tip);
    transport_bar(context, desk_, layout, tip);
    if (layout.panel) panel_.frame(context, desk_, *layout.panel);
    tip.draw(context);
    cursor_.draw(context);
    desk_.autosave(context);
}

}  // namespace carom::screens::workshop
