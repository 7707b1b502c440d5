#pragma once

#include <cstdint>
#include <vector>

#include <carom/world.hpp>

#include "core/random.hpp"
#include "games/topple/rules/setup.hpp"
#include "games/topple/rules/view.hpp"

namespace carom::topple {

struct PieceBody {
    BodyId body;
    int safe_until = 0;  ///< The tick before which it takes no further damage, so that one push is one hit.
};

struct LinkJoint {
    JointId joint;
    int safe_until = 0;
    bool reversed = false;  ///< Of its motor.
};

struct FragmentBody {
    BodyId body;
};

struct BallBody {
    BodyId body;  ///< Unset while it waits.
    BodyId weight;
    float seat = 0;  ///< Of a waiting ball: how far it is from the tray's centre.
    int waited_ticks = 0;
    bool glued = false;  ///< It leaves the tray by itself after a while.
    // Since it left the tray.
    bool has_struck = false;
    bool has_turned_back = false;
};

/// The engine's world, and what stands in it for each item of the view's lists, in the same order.
struct Physics {
    World world;
    std::vector<PieceBody> pieces;
    std::vector<LinkJoint> links;
    std::vector<FragmentBody> fragments;
    std::vector<BallBody> balls;
};

/// What is counted afresh in each level.
struct Tally {
    std::int64_t score_before = 0;
    int ticks = 0;
    int flight_ticks = 0;  ///< With a ball in flight.
    int serve_ticks = 0;   ///< Until the next ball, after one was lost.
    int returns = 0;
    int lives_lost = 0;
    int best_chain = 0;
    int hoard = 0;  ///< Cargo banked since the last lost life.
    int chain_points = 0;
    int last_fall_tick = 0;
    Vec2 last_fall;
};

struct State {
    Setup setup;
    View view;
    Physics physics;
    Tally tally;
    Random random;
};

}  // namespace carom::topple
