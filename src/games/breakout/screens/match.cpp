#include "games/breakout/screens/match.hpp"

namespace carom::ui {

BreakoutMatch::BreakoutMatch(Context& context, replay::Run<breakout::Game> played, MatchOptions chosen)
    : GameMatch(context, std::move(played), std::move(chosen)), board_(run().position() > 0) {}

void BreakoutMatch::restart(Context& context) {
    GameMatch::restart(context);
    board_ = BreakoutBoard(false);
}

void BreakoutMatch::seek(Context& context, std::int64_t tick) {
    GameMatch::seek(context, tick);
    board_ = BreakoutBoard(true);
}

void BreakoutMatch::read_controls(Context& context) {
    board_.steer(context, context.controls, simulation(), 0, input());
}

void BreakoutMatch::follow(Context& context, const breakout::Events& events) {
    BreakoutBoard::clear_presses(input());
    board_.follow(context, simulation(), events, board_facts(context));
}

void BreakoutMatch::draw(Context& context, const Playback& playback) {
    board_.draw(context, simulation(), playback, board_facts(context), input(), ghost());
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
                               {"field", field_space().to_pixels(Aabb{{}, view.rules.field})},
                               {"paddle", board_.piece_of(simulation(), 0)},
                               {"waiting", view.can_launch()}});
    return facts;
}

}  // namespace carom::ui
