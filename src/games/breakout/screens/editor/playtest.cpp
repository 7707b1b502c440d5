#include "games/breakout/screens/editor/playtest.hpp"

#include <algorithm>

namespace carom::ui::editor {

Playtest::Playtest(breakout::Setup setup) : setup_(std::move(setup)), run_(next_run()) {}

Playtest::Run Playtest::next_run() const {
    // The pilots take turns, so that both have figures to show early on.
    breakout::Setup setup = setup_;
    setup.single_level = true;
    setup.seed = runs_done_ / pilots.size() + 1;
    return {breakout::Game(setup), breakout::Pilot(pilots.at(runs_done_ % pilots.size()), setup.seed)};
}

void Playtest::note_tick() {
    const breakout::View& view = run_.game.view();
    for (const breakout::Ball& ball : view.balls) {
        const auto column = static_cast<int>(ball.position.x / view.rules.field.x * heat_side);
        const auto row = static_cast<int>(ball.position.y / view.rules.field.y * heat_side);
        if (!ball.waiting && std::min(column, row) >= 0 && std::max(column, row) < heat_side)
            ++heat_[row * heat_side + column];
    }
    Tally& tally = tallies_.at(runs_done_ % pilots.size());
    for (const breakout::Event& event : events_)
        tally.lives_lost += std::holds_alternative<breakout::LifeLost>(event) ? 1 : 0;

    const auto seconds = static_cast<int>(view.ticks / breakout::ticks_per_second);
    if (run_.game.outcome() == Outcome::playing && seconds < most_seconds) return;
    ++tally.runs;
    if (view.levels_cleared > 0)
        tally.clear_seconds.insert(std::ranges::upper_bound(tally.clear_seconds, seconds), seconds);
    ++runs_done_;
    run_ = next_run();
}

void Playtest::advance(int ticks) {
    for (; ticks > 0 && !finished(); --ticks) {
        breakout::Input input = run_.pilot.steer(run_.game.view());
        input.skip = false;
        events_.clear();
        run_.game.step(input, events_);
        note_tick();
    }
}

}  // namespace carom::ui::editor
