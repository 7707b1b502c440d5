#pragma once

/// Catcher, the least that a game can be: balls fall one by one, and a bat must be under each.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "core/fields.hpp"
#include "core/game.hpp"
#include "core/random.hpp"

namespace carom::catcher {

inline constexpr int width = 40;
inline constexpr int height = 60;  ///< A ball falls by one in a tick, and the bat moves by one at most.
inline constexpr int bat_reach = 3;
inline constexpr int balls_to_win = 5;

struct Setup {
    std::uint64_t seed = 0;
};

struct Input {
    int way = 0;
};

struct Caught {};
using Events = std::vector<Caught>;

struct State {
    Setup setup;
    Random random{setup.seed};
    int bat = width / 2;
    int ball = width / 2;
    int fallen = 0;
    int caught = 0;
    Outcome outcome = Outcome::playing;
};

void fields(auto& visit, Setup& setup) {
    visit("seed", setup.seed);
}

void fields(auto& visit, Input& input) {
    visit("way", input.way, Bounds{-1, 1});
}

void fields(auto& /*visit*/, Caught& /*event*/) {}

void fields(auto& visit, Events& events) {
    visit.list("caught", events, 1);
}

void fields(auto& visit, State& state) {
    visit("random", state.random);
    visit("bat", state.bat, Bounds{0, width});
    visit("ball", state.ball, Bounds{0, width});
    visit("fallen", state.fallen, Bounds{0, height});
    visit("caught", state.caught, Bounds{0, balls_to_win});
    visit("outcome", state.outcome, Outcome::lost);
}

class Game {
public:
    using Input = catcher::Input;
    using View = State;
    using Events = catcher::Events;

    static constexpr int revision = 1;
    static constexpr int ticks_per_second = 60;

    explicit Game(Setup setup) : state_{setup} {}
    static Game resumed(const State& state) {
        Game game(state.setup);
        game.state_ = state;
        return game;
    }

    void step(const Input& input, Events& events) {
        if (outcome() != Outcome::playing) return;
        state_.bat = std::clamp(state_.bat + input.way, 0, width);
        if (++state_.fallen < height) return;
        if (std::abs(state_.ball - state_.bat) > bat_reach) {
            state_.outcome = Outcome::lost;
            return;
        }
        events.emplace_back();
        if (++state_.caught == balls_to_win) state_.outcome = Outcome::won;
        state_.ball = state_.random.below(width);
        state_.fallen = 0;
    }

    const View& view() const { return state_; }
    const State& state() const { return state_; }
    const Setup& setup() const { return state_.setup; }
    Outcome outcome() const { return state_.outcome; }
    std::uint64_t hash() const { return hash_of(state_); }

private:
    State state_;
};

struct Pilot {
    Pilot(PilotKind /*kind*/, std::uint64_t /*seed*/) {}
    static Input steer(const State& view) { return {std::clamp(view.ball - view.bat, -1, 1)}; }
};

}  // namespace carom::catcher
