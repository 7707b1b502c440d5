#pragma once

#include <cstdint>

#include "core/game.hpp"
#include "games/topple/rules/events.hpp"
#include "games/topple/rules/input.hpp"
#include "games/topple/rules/state.hpp"

namespace carom::topple {

/// A run of Topple, or one level of it.
class Game {
public:
    using Input = topple::Input;
    using Events = topple::Events;
    using View = topple::View;

    static constexpr int revision = 2;
    static constexpr int ticks_per_second = tick_rate;

    explicit Game(const Setup& setup);
    /// With two narrower trays, which take turns to serve.
    static Game for_partners(const Setup& setup);
    static Game resumed(State state);

    void step(const Input& input, Events& events) { step(input, {}, events); }
    /// `second` is for the second tray, if there is one. The first player picks the perks.
    void step(const Input& first, const Input& second, Events& events);

    const View& view() const { return state_.view; }
    const State& state() const { return state_; }
    State& edit_state() { return state_; }
    const Setup& setup() const { return state_.setup; }
    Outcome outcome() const { return view().outcome; }
    std::uint64_t hash() const;

private:
    Game() = default;

    State state_;
};

static_assert(carom::Game<Game>);

}  // namespace carom::topple
