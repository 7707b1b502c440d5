#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include <carom/math.hpp>

#include "core/game.hpp"
#include "core/rgb.hpp"
#include "games/breakout/rules/kinds.hpp"

namespace carom::breakout {

struct BallLaunched {
    Vec2 position;
};

/// A ball met a side, the top or the floor. Here and below, `position` is the point of contact.
struct WallHit {
    Vec2 position;
    Vec2 normal;
};

struct PaddleHit {
    Vec2 position;
    bool stuck = false;
};

/// A brick was hit to no effect.
struct BrickResisted {
    Vec2 position;
    int brick = 0;  ///< Its place in `View::bricks`.
    BrickKind kind = BrickKind::wall;
};

/// A brick lost a hit and still stands.
struct BrickDamaged {
    Vec2 position;
    int brick = 0;
    BrickKind kind = BrickKind::plain;  ///< Before the hit.
    Rgb colour = 0;
};

struct BrickBroken {
    Aabb box;
    BrickKind kind = BrickKind::plain;
    Rgb colour = 0;
    int points = 0;
    int combo = 0;  ///< With this brick; 0 unless a ball broke it.
};

struct BrickHealed {
    Aabb box;
    int brick = 0;
};

struct BrickGrown {
    Aabb box;
    int brick = 0;
};

struct Blast {
    Vec2 position;
    float radius = 0;
};

struct PowerCaught {
    Vec2 position;
    Power power = Power::wide;  ///< A mystery is followed by a second event for what it held.
    int points = 0;
};

struct PowerExpired {
    Power power = Power::wide;
};

struct ShotFired {
    Vec2 position;
};

struct BallNudged {
    Vec2 position;
};

struct BallRecalled {
    Vec2 position;  ///< Where it vanished.
};

struct BallLost {
    Vec2 position;
};

struct LifeLost {};

/// Not sent for the level that a game starts with.
struct LevelStarted {
    int number = 1;
};

enum class LevelEnd : std::uint8_t { cleared, skipped, left };

struct LevelEnded {
    int number = 1;
    LevelEnd how = LevelEnd::cleared;
};

struct GameEnded {
    Outcome outcome = Outcome::lost;
};

using Event = std::variant<BallLaunched, WallHit, PaddleHit, BrickResisted, BrickDamaged, BrickBroken,
                           BrickHealed, BrickGrown, Blast, PowerCaught, PowerExpired, ShotFired, BallNudged,
                           BallRecalled, BallLost, LifeLost, LevelStarted, LevelEnded, GameEnded>;

/// A step appends to it; whoever reads it clears it.
using Events = std::vector<Event>;

}  // namespace carom::breakout
