#include "games/breakout/screens/match.hpp"

#include "games/breakout/screens/field.hpp"
#include "games/breakout/screens/sounds.hpp"
#include "shell/ghost.hpp"

namespace carom::ui {

BreakoutMatch::BreakoutMatch(Context& context, const breakout::Setup& setup, const Options& options)
    : BreakoutMatch(context,
                    replay::Run<breakout::Game>(setup, options.run_info(context, breakout::course_of(setup))),
                    options) {}

BreakoutMatch::BreakoutMatch(Context& /*context*/, replay::Run<breakout::Game> run, Options options)
    : options_(std::move(options)), run_(std::move(run)) {
    if (options_.pilot) pilot_.emplace(*options_.pilot, simulation().setup().seed);
    if (run_.position() > 0) effects_.settle();
}

void BreakoutMatch::restart(Context& context) {
    breakout::Setup setup = simulation().setup();
    if (!options_.keep_seed) setup.seed = context.host.fresh_seed();
    auto ghost = std::move(ghost_);
    *this = BreakoutMatch(context, setup, options_);
    ghost_ = std::move(ghost);
}

void BreakoutMatch::seek(Context& /*context*/, std::int64_t tick) {
    run_.seek(tick);
    effects_.settle();
    dragged_to_.reset();
}

void BreakoutMatch::steer_by_drag(float pixels) {
    const breakout::View& view = simulation().view();
    // Stopping at the wall means that the paddle turns back the moment that the hand does.
    const float half = std::min(view.paddle.size.x, view.rules.field.x) * 0.5f;
    const bool frozen = view.has(breakout::Power::freeze);
    const float from = frozen ? view.paddle.position.x : dragged_to_.value_or(view.paddle.position.x);
    dragged_to_ = std::clamp(from + pixels / space_.scale, half, view.rules.field.x - half);
    input_.target = breakout::Input::pointing_at(*dragged_to_).target;
}

void BreakoutMatch::read_controls(Context& context) {
    const Controls& controls = context.controls;
    const Steering steering = controls.steering();
    const Pointer& pointer = controls.pointer();
    input_.axis = breakout::Input::pushing(steering.axis).axis;
    input_.target.reset();
    if (steering.by_drag) {
        steer_by_drag(steering.drag);
    } else {
        dragged_to_.reset();
        if (steering.device == Device::mouse)
            input_.target = breakout::Input::pointing_at(space_.from_pixels(pointer.position).x).target;
    }

    // A finger launches as it lifts from a tap, which leaves it free to place the paddle first.
    const bool tapped = pointer.released &&
                        length(pointer.position - pointer.pressed_at) < 14.0f * context.viewport.space.scale;
    const bool on_skip = simulation().view().can_skip() && !context.host.pointer_captured() &&
                         hud_.skip_button().contains(context.pointer());
    const bool chose = pointer.touch ? tapped : pointer.pressed;
    if (on_skip) context.wanted.hide_cursor = false;
    input_.launch = input_.launch || controls.pressed(Action::launch) || (chose && !on_skip);
    input_.skip = input_.skip || controls.pressed(Action::skip) || (chose && on_skip);
}

void BreakoutMatch::advance(Context& context, int ticks) {
    space_ = hud_.arrange(context, simulation().view().rules.field);
    read_controls(context);
    breakout::Events events;
    for (; ticks > 0; --ticks) {
        events.clear();
        if (ghost_) keep_pace(*ghost_, run_.position());
        run_.step(pilot_ ? pilot_->steer(simulation().view()) : input_, events);
        input_.launch = input_.skip = false;
        effects_.follow(simulation().view(), events);
        for (const breakout::Event& event : events) {
            for (const sound::Tone& tone : tones_for(event, simulation().view().rules.field.x))
                context.host.play(tone);
        }
    }
}

void BreakoutMatch::draw(Context& context, float blend, float seconds) {
    const breakout::View& view = simulation().view();
    space_ = hud_.arrange(context, view.rules.field);
    effects_.advance(seconds);
    draw_field(context, view, effects_, space_, blend);
    if (ghost_) {
        keep_pace(*ghost_, run_.position());
        const breakout::View& ghost = ghost_->game().view();
        draw_ghost(context.list, ghost, space_, blend);
        const Vec2 top = space_.to_pixels(Vec2{view.rules.field.x * 0.5f, 0.0f});
        draw_ghost_score(context, ghost_->info(), grouped(ghost.score),
                         context.viewport.space.from_pixels(top) + Vec2{0, 14});
    }
    hud_.draw(context, view, context.profile.best_score(run_.info().course), seconds);
    if (run_.info().practice && !pilot_) hud_.draw_practice_badge(context);
    if (seconds > 0.0f && !run_.watched()) hud_.draw_prompts(context, view, effects_.level_seconds());
}

Summary BreakoutMatch::summary(const Context& context) const {
    const breakout::View& view = simulation().view();
    const bool won = outcome() == Outcome::won;
    return {.record = {run_.info().course, options_.pack_name, view.score, view.best_combo, won},

            .heading = context.tr(won ? "game.victory" : "game.over"),
            .score_caption = context.tr("game.score"),
            .stats = {{context.tr("breakout.best_combo"), fmt::format("×{}", view.best_combo)},
                      {context.tr("breakout.level"), level_text(view)}}};
}

}  // namespace carom::ui
