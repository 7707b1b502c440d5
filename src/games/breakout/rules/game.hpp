#pragma once

#include <cstdint>

#include "core/game.hpp"
#include "games/breakout/rules/events.hpp"
#include "games/breakout/rules/input.hpp"
#include "games/breakout/rules/state.hpp"
#include "games/breakout/rules/view.hpp"

namespace carom::breakout {

class Game {
public:
    using Input = breakout::Input;
    using View = breakout::View;
    using Events = breakout::Events;

    static constexpr int revision = 1;
    static constexpr int ticks_per_second = breakout::ticks_per_second;

    explicit Game(Setup setup);
    /// With two narrower paddles, each of which serves a ball.
    static Game for_doubles(Setup setup);
    /// Continues from a state that `state()` gave.
    static Game resumed(State state);

    /// Plays one tick and appends what happened. Once the game is over it changes nothing.
    void step(const Input& input, Events& events) { step(input, {}, events); }
    /// `second` is for the second paddle, if there is one.
    void step(const Input& first, const Input& second, Events& events);

    const View& view() const { return state_.view; }
    Outcome outcome() const { return state_.outcome; }
    std::uint64_t hash() const;

    const Setup& setup() const { return state_.setup; }
    const State& state() const { return state_; }
    State& edit_state() { return state_; }

private:
    Game() = default;

    State state_;
};

static_assert(carom::Game<Game>);

}  // namespace carom::breakout
