#pragma once

#include <cstdint>
#include <vector>

#include "games/sandbox/rules/game.hpp"

namespace carom::sandbox {

// Each scene here must have a puzzle, and each arrangement must name parts of its tray.

/// The bodies and joints of one part, where it is placed.
Assembly parts_at(const Puzzle& puzzle, const Placement& placement);

/// For each placement, whether it lies outside the arena, or it and something else overlap and one of the
/// two can move.
std::vector<bool> misfits(const Scene& scene, const Arrangement& arrangement);

/// One run of a puzzle, from the press of Play to its end.
class Attempt {
public:
    enum class Failure : std::uint8_t { none, too_slow, came_to_rest, fell_out, left_zone, wrong_bell };

    struct Progress {
        int ticks_in_zone = 0;
        std::size_t bells_rung = 0;
        bool met = false;
    };

    /// A body must stay in its zone for this long, so that to fly through it is not enough.
    static constexpr int holding_ticks = Game::ticks_per_second * 3 / 4;

    Attempt(const Scene& scene, const Arrangement& arrangement);

    /// The scene goes on moving after the outcome.
    void step(Events& events);
    /// Steps until there is an outcome, and returns whether it is a win.
    bool play();

    const Game& game() const { return game_; }
    Outcome outcome() const { return outcome_; }
    Failure failure() const { return failure_; }
    int ticks() const { return ticks_; }
    /// For each goal.
    const std::vector<Progress>& progress() const { return progress_; }

private:
    Failure follow(const Goal& goal, Progress& progress) const;
    Failure judge();

    Game game_;
    std::vector<Goal> goals_;
    std::vector<Progress> progress_;
    int most_ticks_;
    int ticks_ = 0;
    int ticks_at_rest_ = 0;
    Outcome outcome_ = Outcome::playing;
    Failure failure_ = Failure::none;
};

/// Whether the arrangement is within the tray, fits, and wins.
bool solves(const Scene& scene, const Arrangement& arrangement);

/// What keeps a puzzle from being shared.
enum class PuzzleFault : std::uint8_t { none, no_goal, empty_tray, too_large, wins_untouched, unsolved };
PuzzleFault fault_of(const Scene& scene);

/// How far a finger may miss, as a share of the arena's width: four points on a phone.
inline constexpr float finger_error = 0.01f;

/// The stored solution for `expert`, that with each part moved by up to a finger's error for `casual`, and
/// nothing for `idle`.
Arrangement arrangement_by(PilotKind pilot, const Scene& scene, std::uint64_t seed);

}  // namespace carom::sandbox
