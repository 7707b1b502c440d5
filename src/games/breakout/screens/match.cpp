#include "games/breakout/screens/match.hpp"

#include "games/breakout/screens/field.hpp"
#include "games/breakout/screens/sounds.hpp"
#include "shell/ghost.hpp"

namespace carom::ui {

BreakoutMatch::BreakoutMatch(Context& context, replay::Run<breakout::Game> played, MatchOptions chosen)
    : GameMatch(context, std::move(played), std::move(chosen)) {
    if (run().position() > 0) effects_.settle();
}

void BreakoutMatch::restart(Context& context) {
    GameMatch::restart(context);
    effects_ = {};
    hud_ = {};
    steering_ = {};
}

void BreakoutMatch::seek(Context& context, std::int64_t tick) {
    GameMatch::seek(context, tick);
    effects_.settle();
    steering_ = {};
}

void BreakoutMatch::read_controls(Context& context) {
    const breakout::View& view = simulation().view();
    space_ = hud_.arrange(context, view.rules.field);
    const Controls& controls = context.controls;
    if (view.has(breakout::Power::freeze)) steering_ = {};
    const float half = std::min(view.paddle.size.x, view.rules.field.x) * 0.5f;
    const std::optional<float> target =
        steering_.target(controls, space_, view.paddle.position.x, half, view.rules.field.x - half);
    input().axis = breakout::Input::pushing(controls.steering().axis).axis;
    input().target = target ? breakout::Input::pointing_at(*target).target : std::nullopt;
    input().launch = input().launch || asks_to_launch(context);
    input().skip = input().skip || controls.pressed(Action::skip);
}

void BreakoutMatch::follow(Context& context, const breakout::Events& events) {
    input().launch = input().skip = false;
    effects_.follow(simulation().view(), events);
    for (const breakout::Event& event : events) {
        for (const sound::Tone& tone : tones_for(event, simulation().view().rules.field.x))
            context.host.play(tone);
    }
}

void BreakoutMatch::draw(Context& context, const Playback& playback) {
    const breakout::View& view = simulation().view();
    space_ = hud_.arrange(context, view.rules.field);
    effects_.advance(playback.seconds);
    draw_field(context, view, effects_, space_, playback.blend);
    if (ghost()) {
        const breakout::View& rival = ghost()->game().view();
        draw_ghost(context.list, rival, space_, playback.blend);
        const Vec2 top = space_.to_pixels(Vec2{view.rules.field.x * 0.5f, 0.0f});
        draw_ghost_score(context, ghost()->info(), grouped(rival.score),
                         context.viewport.space.from_pixels(top) + Vec2{0, 14});
    }
    hud_.draw(context, view, context.profile.best_score(run().info().course), playback.seconds);
    if (run().info().practice && !options().pilot) hud_.draw_practice_badge(context);
    if (playback.seconds > 0.0f && !run().watched())
        hud_.draw_prompts(context, view, effects_.level_seconds());
    if (playback.seconds > 0.0f && !run().watched() && hud_.offer_skip(context, view)) input().skip = true;
}

Summary BreakoutMatch::summary(const Context& context) const {
    const breakout::View& view = simulation().view();
    Summary made = GameMatch::summary(context);
    made.record.combo = view.best_combo;
    made.stats = {{context.tr("breakout.best_combo"), fmt::format("×{}", view.best_combo)},
                  {context.tr("breakout.level"), level_text(view)}};
    return made;
}

std::vector<Fact> BreakoutMatch::describe() const {
    const breakout::View& view = simulation().view();
    std::vector<Fact> facts = GameMatch::describe();
    facts.insert(facts.end(), {{"ticks", static_cast<double>(view.ticks)},
                               {"field", space_.to_pixels(Aabb{{}, view.rules.field})},
                               {"paddle", space_.to_pixels(view.paddle.box())},
                               {"waiting", view.can_launch()}});
    return facts;
}

}  // namespace carom::ui
