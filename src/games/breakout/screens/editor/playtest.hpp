#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "games/breakout/rules/game.hpp"
#include "games/breakout/rules/pilot.hpp"

namespace carom::ui::editor {

/// The autopilots playing one level many times, in slices of any length. Run N of each has seed N, so the
/// results depend on the level alone. Nobody skips.
class Playtest {
public:
    static constexpr std::array pilots{PilotKind::expert, PilotKind::casual};
    static constexpr int runs_each = 20;
    static constexpr int most_seconds = 600;  ///< Of a run, which then counts as not cleared.
    static constexpr int heat_side = 48;      ///< The heat map has this many squares each way.

    struct Tally {
        int runs = 0;
        int lives_lost = 0;
        std::vector<int> clear_seconds;  ///< One for each run that cleared the level, rising.

        friend bool operator==(const Tally&, const Tally&) = default;
    };

    /// Plays `setup`'s first level alone.
    explicit Playtest(breakout::Setup setup);

    void advance(int ticks);
    bool finished() const { return runs_done_ == runs_each * static_cast<int>(pilots.size()); }
    float progress() const { return static_cast<float>(runs_done_) / (runs_each * pilots.size()); }

    /// In the order of `pilots`.
    const std::array<Tally, pilots.size()>& tallies() const { return tallies_; }
    /// For each square of the field, row by row, the ticks that a flying ball spent in it.
    const std::vector<int>& heat() const { return heat_; }

private:
    struct Run {
        breakout::Game game;
        breakout::Pilot pilot;
    };

    Run next_run() const;
    void note_tick();

    breakout::Setup setup_;
    int runs_done_ = 0;
    Run run_;
    breakout::Events events_;
    std::array<Tally, pilots.size()> tallies_;
    std::vector<int> heat_ = std::vector<int>(std::size_t{heat_side} * heat_side);
};

}  // namespace carom::ui::editor
