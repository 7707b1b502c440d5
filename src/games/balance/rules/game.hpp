#pragma once

#include <cstdint>

#include "core/game.hpp"
#include "games/balance/rules/events.hpp"
#include "games/balance/rules/input.hpp"
#include "games/balance/rules/state.hpp"
#include "games/balance/rules/view.hpp"

namespace carom::balance {

class Game {
public:
    using Input = balance::Input;
    using View = balance::View;
    using Events = balance::Events;

    static constexpr int revision = 1;
    static constexpr int ticks_per_second = tick_rate;

    explicit Game(Setup setup);
    /// Continues from a state that `state()` gave.
    static Game resumed(State state);

    /// Appends to `events`. After the ending the outcome and score stand, and a fallen ball flies on.
    void step(const Input& input, Events& events);

    const View& view() const { return state_.view; }
    const Setup& setup() const { return state_.setup; }
    const State& state() const { return state_; }
    State& edit_state() { return state_; }
    Outcome outcome() const;
    std::uint64_t hash() const;

private:
    Game() = default;

    const Stage& stage() const { return state_.setup.rules(); }
    bool playing() const { return state_.view.ending == Ending::none; }

    // The rod and balls, in game.cpp.
    void remember();
    void retune(const Input& input);
    void fit_rod();
    void move_rod(const Input& input);
    void move_balls(Events& events);
    void meet_obstacles(Ball& ball, Events& events);
    void warn(Events& events);
    void end(Ending ending, Vec2 position, Events& events);

    // What a stage throws at them, in hazards.cpp.
    void start_hazards();
    void ramp_up(Events& events);
    void drift();
    void blow(Events& events);
    void calm_down();
    void move_obstacle(Obstacle& obstacle, const ObstacleDef& def, Events& events);
    void move_pendulum();
    void place_ring();
    void chase_ring(Events& events);

    State state_;
};

static_assert(carom::Game<Game>);

}  // namespace carom::balance
