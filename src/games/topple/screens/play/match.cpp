#include "games/topple/screens/match.hpp"

#include <array>
#include <string>
#include <utility>

#include "games/topple/screens/picture.hpp"

namespace carom::ui {

void ToppleMatch::start_over(Context& context, topple::Setup setup) {
    start(context, std::move(setup));
    board_.reset(true);
}

void ToppleMatch::seek(Context& context, std::int64_t tick) {
    GameMatch::seek(context, tick);
    board_.reset(false);
    input() = {};
}

void ToppleMatch::read_controls(Context& context) {
    board_.steer(context, context.controls, simulation(), 0, input());
}

void ToppleMatch::follow(Context& context, const topple::Events& events) {
    ToppleBoard::clear_presses(input());
    board_.follow(context, simulation(), events, board_facts(context));
}

void ToppleMatch::draw(Context& context, const Playback& playback) {
    board_.draw(context, simulation(), playback, board_facts(context), input(), ghost());
}

Summary ToppleMatch::summary(const Context& context) const {
    const topple::View& view = simulation().view();
    Summary made = GameMatch::summary(context);
    made.record.combo = view.best_chain;
    made.stats = {
        {context.tr("topple_play.cleared"), fmt::format("{}/{}", view.results.size(), view.route.size())},
        {context.tr("topple_play.best_chain"), fmt::format("×{}", view.best_chain)}};
    return made;
}

std::vector<Fact> ToppleMatch::describe() const {
    constexpr std::array phases{"playing", "finale", "choosing", "over"};
    const topple::View& view = simulation().view();
    std::vector<Fact> facts = GameMatch::describe();
    facts.insert(facts.end(), {{"ticks", static_cast<double>(view.ticks)},
                               {"field", field_space().to_pixels(topple_look::flipped(topple::field))},
                               {"paddle", board_.piece_of(simulation(), 0)},
                               {"waiting", view.can_launch()},
                               {"phase", std::string(phases.at(static_cast<std::size_t>(view.phase)))},
                               {"stage", static_cast<double>(view.stage + 1)}});
    return facts;
}

}  // namespace carom::ui
