#pragma once

/// What an author wants to know of a level.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include <carom/result.hpp>

#include "core/game.hpp"
#include "games/topple/rules/game.hpp"
#include "games/topple/rules/pilot.hpp"

namespace carom::topple {

/// A piece or a joint that the engine does not take, such as a polygon that is not convex.
struct Refusal {
    bool of_joint = false;
    std::size_t place = 0;
    Error error;
};

std::optional<Refusal> refusal_of(const Level& level);

/// The pieces that do not stand when the level is left alone: they fall, break or lose a joint or, unless
/// the level is a machine, shift by more than a fifth of a metre.
std::vector<std::size_t> unsteady_pieces(const Level& level);

/// Finds the `unsteady_pieces` a little at a time.
class StandingCheck {
public:
    explicit StandingCheck(const Level& level);

    /// Plays at most so many ticks more. True once it has ended.
    bool play(int ticks);
    std::vector<std::size_t> unsteady() const;

private:
    void look();

    Game game_;
    bool may_move_;
    int ticks_left_;
    std::vector<bool> unsteady_;
};

/// An autopilot's go at one level, which can be played a little at a time.
class Trial {
public:
    static constexpr int most_ticks = ticks_in(300);

    Trial(const Level& level, PilotKind pilot, std::uint64_t seed);

    /// Plays at most so many ticks more. True once it has ended, or has lasted `most_ticks`.
    bool play(int ticks = most_ticks);
    const View& view() const { return game_.view(); }
    bool won() const { return game_.outcome() == Outcome::won; }
    /// Until the winning fall, or else until now.
    float seconds() const;

private:
    Game game_;
    Pilot pilot_;
};

}  // namespace carom::topple
