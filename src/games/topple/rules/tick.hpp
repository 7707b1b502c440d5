#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "games/topple/rules/bodies.hpp"
#include "games/topple/rules/events.hpp"
#include "games/topple/rules/state.hpp"

namespace carom::topple {

/// What the phases of one tick work on.
struct Tick {
    Tick(State& state, Events& reported)
        : view(state.view),
          physics(state.physics),
          world(state.physics.world),
          tally(state.tally),
          random(state.random),
          events(reported) {}

    View& view;
    Physics& physics;
    World& world;
    Tally& tally;
    Random& random;
    Events& events;
    /// Where further balls start. They join as the tick ends, so that no list moves while it is in use.
    std::vector<Vec2> released;

    void report(const Event& event) const { events.push_back(event); }
    void report_perk(Perk perk, Vec2 point, Vec2 to = {}) const {
        report({.kind = EventKind::perk_acted, .point = point, .perk = perk, .to = to});
    }
    void note_progress() const { view.stall_ticks = 0; }

    std::optional<std::size_t> piece_of(BodyId body) const {
        const auto found = std::ranges::find(physics.pieces, body, &PieceBody::body);
        if (found == physics.pieces.end()) return std::nullopt;
        return static_cast<std::size_t>(found - physics.pieces.begin());
    }
};

inline void move_pose(Pose& pose, const BodyState& body) {
    pose = {body.position, pose.position, body.angle, pose.angle};
}

inline Pose pose_at(Vec2 position, float angle = 0) {
    return {position, position, angle, angle};
}

}  // namespace carom::topple
