#include "games/breakout/rules/trial.hpp"

#include "games/breakout/rules/pilot.hpp"

namespace carom::breakout {

static_assert(PilotOf<Pilot, Game>);

Game play_trial(const Setup& setup, const Trial& trial, const std::function<void(const View&)>& watch) {
    Game game(setup);
    Pilot pilot(trial.pilot, setup.seed);
    Events events;
    while (game.outcome() == Outcome::playing && game.view().ticks < trial.most_ticks) {
        Input input = pilot.steer(game.view());
        input.skip = input.skip && trial.may_skip;
        game.step(input, events);
        events.clear();
        if (watch) watch(game.view());
    }
    return game;
}

}  // namespace carom::breakout
