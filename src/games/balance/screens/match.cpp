#include "games/balance/screens/match.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/balance/format/launch.hpp"
#include "games/balance/screens/choices.hpp"
#include "games/balance/screens/hud.hpp"

namespace carom::ui {
namespace {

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

/// None, if the player has put an action on that key.
KeyEvent tuning_shortcut(const Context& context) {
    return {context.settings().binding_of(tuning_key) ? 0 : tuning_key};
}

}  // namespace

BalanceMatch::BalanceMatch(Context& context, replay::Run<balance::Game> played, MatchOptions chosen)
    : GameMatch(context, std::move(played), std::move(chosen)),
      attempt_(new_attempt(context, true)),
      tuning_(simulation().view().tuning) {
    if (steers_by_tilt(context) && has_player()) context.host.request_tilt();
}

BalanceMatch::Attempt BalanceMatch::new_attempt(const Context& context, bool first) const {
    return {.helper = {PilotKind::expert, simulation().setup().seed},
            .best = context.profile.best_score(run().info().course),
            .first = first};
}

/// Long enough to read the goal on a first try; a retry only needs a breath.
float BalanceMatch::opening_seconds() const {
    return run().position() > 0 ? 0.0f : attempt_.first ? 2.4f : 0.9f;
}

void BalanceMatch::seek(Context& context, std::int64_t tick) {
    GameMatch::seek(context, tick);
    attempt_.effects = {};
    attempt_.ticks_since_end = 0;
    tuning_ = simulation().view().tuning;
}

void BalanceMatch::restart(Context& context) {
    balance::Setup setup = simulation().setup();
    setup.tuning = tuning_;
    start(context, setup);
    attempt_ = new_attempt(context, false);
    steering_ = {};
}

BalanceScene BalanceMatch::scene(const Context& context, float blend) const {
    return {simulation().view(), chosen_theme(context, *simulation().setup().pack), blend,
            attempt_.effects.clock(), context.settings().reduced_motion};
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

void BalanceMatch::toggle_panel(Context& context) {
    panel_.toggle();
    if (panel_.is_open() && !practice()) context.toasts.tell(context.tr("tuning.looking_is_free"));
}

void BalanceMatch::add_dial_change(balance::Input& changed) const {
    const balance::Tuning& current = simulation().view().tuning;
    if (current == tuning_) return;
    if (tuning_ == simulation().setup().rules().tuning) {
        changed.dial = balance::Input::reset_dials;
        return;
    }
    for (std::size_t i = 0; i < balance::dials.size(); ++i) {
        const balance::Dial& dial = balance::dials.at(i);
        const int notch = dial.notch_of(tuning_.*dial.value);
        if (notch == dial.notch_of(current.*dial.value)) continue;
        changed.dial = static_cast<std::int8_t>(i);
        changed.notch = static_cast<std::int16_t>(notch);
    }
}

void BalanceMatch::read_controls(Context& context) {
    arrange(context);
    on_panel_ = outcome() == Outcome::playing && panel_.in_use(context, layout_);
    input() = steering_.read(context, context.controls, layout_.field);
}

balance::Input BalanceMatch::amended(balance::Input given) {
    // The helper watches all the time, so that it is not caught out when it has to take over.
    const balance::Input helped = attempt_.helper.steer(simulation().view());
    if (on_panel_ && has_player()) given = helped;
    add_dial_change(given);
    return given;
}

void BalanceMatch::follow(Context& context, const balance::Events& events) {
    attempt_.effects.follow(context, scene(context, 1.0f), events, has_player());
    panel_.record(simulation().view());
    if (simulation().outcome() != Outcome::playing && ++attempt_.ticks_since_end > balance::tick_rate &&
        loops())
        restart(context);
}

bool BalanceMatch::awaits_practice() const {
    return tuning_ != simulation().view().tuning && !practice() && !run().watched() &&
           simulation().outcome() == Outcome::playing;
}

void BalanceMatch::draw_hud(Context& context, const Playback& playback) {
    const balance::View& view = simulation().view();
    const BalanceHud hud{context, layout_, simulation()};
    const bool piloted = options().pilot || (on_panel_ && practice());
    hud.status(attempt_.best, piloted        ? context.tr("balance.autopilot")
                              : practice()   ? context.tr("game.practice")
                              : holds_time() ? context.tr("game.paused")
                                             : "");
    if (playback.paused || simulation().outcome() != Outcome::playing) return;

    const bool holding = playback.countdown_seconds > 0.0f;
    const float asked = static_cast<float>(input().tilt) / balance::Input::full_tilt;
    hud.gauge(holding ? asked : view.rod.target / view.rod.angle_limit);
    if (attempt_.first && has_player())
        hud.advice(steering_advice(context),
                   2.0f * (3.5f - static_cast<float>(view.ticks) * balance::tick_seconds));
    if (!holding) hud.gust();
    if (holding && opening_seconds() > 0.0f) hud.countdown(playback.countdown_seconds, attempt_.first);

    if (on_panel_ || !has_player() || context.controls.steering().device != Device::mouse) return;
    const Vec2 captured = layout_.field.to_pixels(balance::field_centre + Vec2{steering_.offset(), 110.0f});
    hud.crosshair(context.host.pointer_captured() ? context.viewport.space.from_pixels(captured)
                                                  : context.pointer());
    context.wanted.hide_cursor = true;
}

void BalanceMatch::draw_ghost(Context& context, float blend) {
    const Vec2 under =
        context.viewport.space.from_pixels(layout_.field.to_pixels(balance::field_centre + Vec2{0, 160}));
    draw_ghost_score(context, ghost()->info(), tenths_text(ghost()->score()), under);
    if (ghost()->has_ended()) return;

    draw::Layer layer(context.list);
    layer.use(layout_.field);
    const draw::Paint outline{.colour = theme::violet.lighter(0.2f).faded(0.6f), .outline = 1.5f};
    if (ghost()->view() == nullptr) {
        // A trace has no rod, so its ball rides on the player's.
        const balance::Pose own = scene(context, blend).pose();
        const float at = (2.0f * ghost()->place(blend) - 1.0f) * own.half_length;
        return context.list.circle(own.point(at, balance::ball_radius + balance::rod_half_thickness),
                                   balance::ball_radius, outline);
    }
    const balance::View& view = *ghost()->view();
    if (view.ending != balance::Ending::none) return;
    const balance::Pose pose = BalanceScene{view, scene(context, blend).theme, blend}.pose();
    context.list.line(pose.point(-pose.half_length), pose.point(pose.half_length),
                      2 * balance::rod_half_thickness, outline);
    for (const balance::Ball& ball : view.balls)
        context.list.circle(mix(ball.previous, ball.position, blend), balance::ball_radius, outline);
}

void BalanceMatch::draw(Context& context, const Playback& playback) {
    arrange(context);
    attempt_.effects.advance(simulation().view(), playback.seconds);
    {
        draw::Layer layer(context.list);
        layer.use(layout_.field);
        attempt_.effects.draw(context, scene(context, playback.blend),
                              layout_.field.from_pixels(Aabb{{}, context.list.size()}));
    }
    if (ghost() != nullptr) draw_ghost(context, playback.blend);
    draw_hud(context, playback);
    if (playback.paused || outcome() != Outcome::playing || run().watched()) return;

    if (panel_.is_open()) panel_.frame(context, layout_, tuning_, simulation().setup().rules().tuning);
    if (icon_button(context, "tune", tuning_button(context),
                    {.on = panel_.is_open(),
                     .shortcut = tuning_shortcut(context),
                     .pad = PadButton::select,
                     .focusable = false}))
        toggle_panel(context);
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
    const bool last =
        won && *setup.stage + 1 == std::ssize(setup.pack->stages) && !practice() && ghost() == nullptr;
    Summary made = GameMatch::summary(context);
    made.heading = tr(last ? "balance.all_clear" : headings.at(static_cast<std::size_t>(view.ending)));
    made.score_caption = tr("balance.seconds");
    if (setup.stage) made.stats.push_back({tr("balance.goal"), fmt::format("{:.1f}", setup.rules().seconds)});
    if (!setup.stage) made.stats.push_back({tr("balance.wave_caption"), std::to_string(view.ramp_steps + 1)});
    if (view.ring) made.stats.push_back({tr("balance.rings"), std::to_string(view.rings_taken)});
    return made;
}

std::vector<Fact> BalanceMatch::describe() const {
    const balance::View& view = simulation().view();
    std::vector<Fact> facts = GameMatch::describe();
    facts.insert(facts.end(), {{"ticks", static_cast<double>(view.ticks)},
                               {"angle", static_cast<double>(view.rod.pose.angle)}});
    return facts;
}

std::vector<MenuItem> BalanceMatch::extra_items(Context& context) {
    const balance::Setup& setup = simulation().setup();
    if (outcome() == Outcome::playing) {
        std::vector<MenuItem> items = choice_items(context, *setup.pack);
        items.push_back({.label = context.tr("tuning.title"),
                         .icon = "tune",
                         .on = panel_.is_open(),
                         .activate = [this, &context] { toggle_panel(context); }});
        return items;
    }
    if (outcome() == Outcome::lost || *setup.stage + 1 == std::ssize(setup.pack->stages)) return {};
    const balance::Setup next{.pack = setup.pack, .stage = *setup.stage + 1, .seed = setup.seed};
    if (practice() && !is_unlocked(context, next)) return {};
    return {{.label = context.tr("balance.next"),
             .icon = "play",
             .accent = theme::green,
             .activate = [this, &context, next] {
                 race("");
                 start(context, next);
                 attempt_ = new_attempt(context, true);
                 tuning_ = simulation().view().tuning;
             }}};
}

}  // namespace carom::ui
