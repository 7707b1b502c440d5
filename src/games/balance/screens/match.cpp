#include "games/balance/screens/match.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/balance/format/launch.hpp"
#include "games/balance/screens/choices.hpp"
#include "games/balance/screens/hud.hpp"
#include "shell/ghost.hpp"

namespace carom::ui {
namespace {

/// Long enough to read the goal on a first try; a retry and a return from the pause only need a breath.
constexpr int first_hold_ticks = balance::ticks_in(2.4f);
constexpr int short_hold_ticks = balance::ticks_in(0.9f);

std::string steering_advice(const Context& context) {
    using io::Binding;
    if (steers_by_tilt(context)) return context.tr("balance.steer_tilt");
    switch (context.controls.last_device()) {
        case Device::touch: return context.tr("balance.steer_touch");
        case Device::pad: return context.tr("balance.steer_pad");
        default:
            return context.tr("balance.steer_keys", context.key_name(Binding::left),
                              context.key_name(Binding::right));
    }
}

bool asks_for_tuning(const Context& context, const DeviceEvent& event) {
    if (const auto* button = std::get_if<PadButtonEvent>(&event))
        return button->down && button->button == PadButton::select;
    const auto* press = std::get_if<KeyEvent>(&event);
    if (press == nullptr || press->key != tuning_key || !press->down || press->repeat || press->control)
        return false;
    return std::ranges::none_of(context.settings().keys, [](const io::KeyPair& pair) {
        return std::ranges::count(pair, tuning_key) > 0;
    });
}

}  // namespace

BalanceMatch::BalanceMatch(Context& context, const balance::Setup& setup, const Options& options)
    : BalanceMatch(context,
                   replay::Run<balance::Game>(setup, options.run_info(context, balance::course_of(setup))),
                   options) {}

BalanceMatch::BalanceMatch(Context& context, replay::Run<balance::Game> run, Options options)
    : options_(std::move(options)),
      run_(around(context, std::move(run), true)),
      tuning_(simulation().view().tuning) {
    if (steers_by_tilt(context) && !hands_off()) context.host.request_tilt();
}

BalanceMatch::Run BalanceMatch::around(Context& context, replay::Run<balance::Game> played,
                                       bool first_try) const {
    const std::int64_t best = context.profile.best_score(played.info().course);
    const int hold = first_try && played.position() == 0 ? first_hold_ticks : short_hold_ticks;
    const bool waits = !options_.pilot && !played.watched();
    const balance::Pilot pilot(options_.pilot.value_or(PilotKind::expert), played.game().setup().seed);
    return {.played = std::move(played),
            .pilot = pilot,
            .best = best,
            .hold_ticks = waits ? hold : 0,
            .first_try = first_try};
}

BalanceMatch::Run BalanceMatch::new_run(Context& context, const balance::Setup& setup, bool first_try) const {
    return around(context, {setup, options_.run_info(context, balance::course_of(setup))}, first_try);
}

void BalanceMatch::seek(Context& /*context*/, std::int64_t tick) {
    run_.played.seek(tick);
    run_.effects = {};
    run_.ticks_since_end = 0;
    tuning_ = simulation().view().tuning;
}

void BalanceMatch::restart(Context& context) {
    balance::Setup setup = simulation().setup();
    if (!options_.keep_seed) setup.seed = context.host.fresh_seed();
    setup.tuning = tuning_;
    run_ = new_run(context, setup, false);
    dragged_offset_ = 0.0f;
}

BalanceScene BalanceMatch::scene(const Context& context, float blend) const {
    return {simulation().view(), chosen_theme(context, *simulation().setup().pack), blend,
            run_.effects.clock(), context.settings().reduced_motion};
}

Vec2 BalanceMatch::tuning_button(const Context& context) const {
    return {context.viewport.safe.max.x - 80.0f, context.viewport.safe.min.y + 30.0f};
}

void BalanceMatch::arrange(const Context& context) {
    // With the panel open there is room for the longest rod, so that the picture holds still under the
    // slider.
    const float half_length = panel_.is_open() ? balance::dials[0].high : tuning_.half_length;
    const float reach =
        std::max(half_length + simulation().setup().rules().drift.reach.x, balance::pointer_reach);
    layout_ = BalanceLayout(context.viewport, reach + 24.0f, panel_.is_open());
}

void BalanceMatch::follow_tuning_key(Context& context) {
    if (outcome() != Outcome::playing || run_.played.watched()) return;
    for (const DeviceEvent& event : context.controls.events()) {
        if (asks_for_tuning(context, event)) panel_.toggle();
    }
}

balance::Input BalanceMatch::read_steering(Context& context) {
    using balance::Input;
    const Controls& controls = context.controls;
    const Steering steering = controls.steering();
    const Pointer& pointer = controls.pointer();
    const float offset = layout_.field.from_pixels(pointer.position).x - balance::field_centre.x;
    if (steering.device == Device::mouse) {
        const float dragged = dragged_offset_ + steering.drag / layout_.field.scale;
        dragged_offset_ =
            std::clamp(steering.by_drag ? dragged : offset, -balance::pointer_reach, balance::pointer_reach);
        return Input::pointer(dragged_offset_);
    }
    const Vec2 landed = context.viewport.space.from_pixels(pointer.pressed_at) - tuning_button(context);
    const bool on_buttons = landed.x > -0.5f * theme::target && landed.y < 0.5f * theme::target;
    if (steering.device == Device::touch && pointer.down && !on_buttons)
        return Input::touch(offset * context.settings().pointer_sensitivity);
    if (steering.axis == 0.0f && steering.tilt && steers_by_tilt(context))
        return Input::device_tilt(*steering.tilt);
    if (steering.device == Device::touch) return Input::touch(0.0f);
    const bool by_cross = controls.held(PadButton::left) || controls.held(PadButton::right);
    if (steering.device == Device::pad && !by_cross) return Input::stick(steering.axis);
    return Input::keys(static_cast<int>(std::lround(steering.axis)));
}

void BalanceMatch::add_dial_change(balance::Input& input) const {
    const balance::Tuning& current = simulation().view().tuning;
    if (current == tuning_) return;
    if (tuning_ == simulation().setup().rules().tuning) {
        input.dial = balance::Input::reset_dials;
        return;
    }
    for (std::size_t i = 0; i < balance::dials.size(); ++i) {
        const balance::Dial& dial = balance::dials.at(i);
        const int notch = dial.notch_of(tuning_.*dial.value);
        if (notch == dial.notch_of(current.*dial.value)) continue;
        input.dial = static_cast<std::int8_t>(i);
        input.notch = static_cast<std::int16_t>(notch);
    }
}

void BalanceMatch::count_down(Context& context) {
    const int beat =
        (run_.first_try && simulation().view().ticks == 0 ? first_hold_ticks : short_hold_ticks) / 3;
    if (--run_.hold_ticks % beat != 0) return;
    const bool go = run_.hold_ticks == 0;
    context.host.play({sound::Wave::bell, go ? 784.0f : 392.0f, go ? 0.25f : 0.1f, 0.18f});
}

void BalanceMatch::tick(Context& context, balance::Input input) {
    const balance::Game& game = simulation();
    // The pilot watches all the time, so that it is not caught out when it has to take over.
    const balance::Input piloted = run_.pilot.steer(game.view());
    if (options_.pilot || helped_) input = piloted;

    add_dial_change(input);

    balance::Events events;
    run_.played.step(input, events);
    if (ghost_) keep_pace(*ghost_, run_.played.position());
    run_.effects.follow(context, scene(context, 1.0f), events);
    panel_.record(game.view());
    if (game.outcome() != Outcome::playing && ++run_.ticks_since_end > balance::tick_rate && loops())
        restart(context);
}

bool BalanceMatch::awaits_practice() const {
    const bool helped = helped_ || tuning_ != simulation().view().tuning;
    return helped && run_.hold_ticks == 0 && !practice() && !run_.played.watched() &&
           simulation().outcome() == Outcome::playing;
}

void BalanceMatch::advance(Context& context, int ticks) {
    advanced_ = true;
    follow_tuning_key(context);
    arrange(context);
    helped_ = panel_.in_use(context, layout_);
    steering_ = read_steering(context);
    for (; ticks > 0 && !awaits_practice(); --ticks) {
        if (run_.hold_ticks > 0) {
            count_down(context);
        } else {
            tick(context, steering_);
        }
    }
}

void BalanceMatch::draw_hud(Context& context, bool paused) {
    const balance::View& view = simulation().view();
    const BalanceHud hud{context, layout_, simulation()};
    const bool piloted = options_.pilot || helped_;
    hud.status(run_.best, piloted      ? context.tr("balance.autopilot")
                          : practice() ? context.tr("game.practice")
                                       : "");
    if (paused || simulation().outcome() != Outcome::playing) return;

    const bool holding = run_.hold_ticks > 0;
    const float asked = static_cast<float>(steering_.tilt) / balance::Input::full_tilt;
    hud.gauge(holding ? asked : view.rod.target / view.rod.angle_limit);
    if (run_.first_try && !hands_off())
        hud.advice(steering_advice(context),
                   2.0f * (3.5f - static_cast<float>(view.ticks) * balance::tick_seconds));
    if (holding) {
        hud.countdown(static_cast<float>(run_.hold_ticks) * balance::tick_seconds,
                      run_.first_try && view.ticks == 0);
    } else {
        hud.gust();
    }
    if (piloted || hands_off() || context.controls.steering().device != Device::mouse) return;
    const Vec2 captured = layout_.field.to_pixels(balance::field_centre + Vec2{dragged_offset_, 110.0f});
    hud.crosshair(context.host.pointer_captured() ? context.viewport.space.from_pixels(captured)
                                                  : context.pointer());
    context.wanted.hide_cursor = true;
}

void BalanceMatch::draw_ghost(Context& context, float blend) {
    keep_pace(*ghost_, run_.played.position());
    const balance::View& view = ghost_->game().view();
    const Vec2 under =
        context.viewport.space.from_pixels(layout_.field.to_pixels(balance::field_centre + Vec2{0, 190}));
    draw_ghost_score(context, ghost_->info(), tenths_text(view.score()), under);
    if (view.ending != balance::Ending::none) return;

    draw::Layer layer(context.list);
    layer.use(layout_.field);
    const float moved = run_.hold_ticks > 0 ? 1.0f : blend;
    const balance::Pose pose = BalanceScene{view, scene(context, moved).theme, moved}.pose();
    const draw::Paint outline{.colour = theme::violet.lighter(0.2f).faded(0.6f), .outline = 1.5f};
    context.list.line(pose.point(-pose.half_length), pose.point(pose.half_length),
                      2 * balance::rod_half_thickness, outline);
    for (const balance::Ball& ball : view.balls)
        context.list.circle(mix(ball.previous, ball.position, moved), balance::ball_radius, outline);
}

void BalanceMatch::draw(Context& context, float blend, float seconds) {
    const bool paused = !std::exchange(advanced_, false);
    if (paused && !hands_off()) run_.hold_ticks = std::max(run_.hold_ticks, short_hold_ticks);
    arrange(context);
    run_.effects.advance(simulation().view(), seconds);
    {
        draw::Layer layer(context.list);
        layer.use(layout_.field);
        run_.effects.draw(context, scene(context, run_.hold_ticks > 0 ? 1.0f : blend),
                          layout_.field.from_pixels(Aabb{{}, context.list.size()}));
    }
    if (ghost_) draw_ghost(context, blend);
    draw_hud(context, paused);
    if (paused || outcome() != Outcome::playing || run_.played.watched()) return;

    if (panel_.is_open()) panel_.frame(context, layout_, tuning_, simulation().setup().rules().tuning);
    if (icon_button(context, "tune", tuning_button(context))) panel_.toggle();
}

std::string BalanceMatch::score_text(std::int64_t score) const {
    return tenths_text(score);
}

Summary BalanceMatch::summary(const Context& context) const {
    static constexpr std::array headings{"game.over", "balance.lasted", "balance.fell", "balance.burst",
                                         "balance.ring_missed"};
    const Catalogue& tr = context.tr;
    const balance::View& view = simulation().view();
    const balance::Setup& setup = simulation().setup();
    const bool won = simulation().outcome() == Outcome::won;
    // A link holds no stage after its own, so a race cannot tell whether that was the last.
    const bool last = won && *setup.stage + 1 == std::ssize(setup.pack->stages) && !practice() && !ghost_;
    Summary summary{
        .record = {.course = run_.played.info().course,
                   .pack = options_.pack_name,
                   .score = view.score(),
                   .won = won},

        .heading = tr(last ? "balance.all_clear" : headings.at(static_cast<std::size_t>(view.ending))),
        .score_caption = tr("balance.seconds")};
    if (setup.stage)
        summary.stats.push_back({tr("balance.goal"), fmt::format("{:.1f}", setup.rules().seconds)});
    if (!setup.stage)
        summary.stats.push_back({tr("balance.wave_caption"), std::to_string(view.ramp_steps + 1)});
    if (view.ring) summary.stats.push_back({tr("balance.rings"), std::to_string(view.rings_taken)});
    return summary;
}

std::vector<MenuItem> BalanceMatch::extra_items(Context& context) {
    const balance::Setup& setup = simulation().setup();
    if (outcome() == Outcome::playing) {
        std::vector<MenuItem> items = choice_items(context, *setup.pack);
        items.push_back(
            {.label = context.tr("tuning.title"), .icon = "tune", .on = panel_.is_open(), .activate = [this] {
                 panel_.toggle();
             }});
        return items;
    }
    if (outcome() == Outcome::lost || *setup.stage + 1 == std::ssize(setup.pack->stages)) return {};
    balance::Setup next{.pack = setup.pack, .stage = *setup.stage + 1, .seed = setup.seed};
    if (practice() && !is_unlocked(context, next)) return {};
    return {{.label = context.tr("balance.next"),
             .icon = "play",
             .accent = theme::green,
             .activate = [this, &context, next]() mutable {
                 if (!options_.keep_seed) next.seed = context.host.fresh_seed();
                 ghost_.reset();
                 run_ = new_run(context, next, true);
                 tuning_ = simulation().view().tuning;
             }}};
}

}  // namespace carom::ui
