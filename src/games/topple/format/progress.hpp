#pragma once

/// What a player has done in the campaign, among the counts of their progress. docs/formats.md names each.

#include <cstdint>
#include <optional>

#include "games/topple/rules/view.hpp"
#include "io/progress.hpp"

namespace carom::topple {

/// Where the campaign has this very level. A stored run's own places say nothing, since it may be a
/// stranger's, or from a release with other levels.
std::optional<int> place_in_campaign(const Level& level);

struct LevelProgress {
    bool reached = false;  ///< The first level always is.
    bool cleared = false;
    unsigned medals = 0;  ///< A bit for each.
    std::int64_t best = 0;

    bool has(Medal medal) const { return (medals >> static_cast<unsigned>(medal) & 1U) != 0; }
};

LevelProgress progress_at(const io::Progress& progress, int place);
/// The first reached level that comes after this one.
std::optional<int> next_reached(const io::Progress& progress, int place);

struct Totals {
    int reached = 0;
    int cleared = 0;  ///< Different levels, bosses included.
    int bosses = 0;
    int medals = 0;
    int chain = 0;  ///< The longest.
    int wins = 0;   ///< 1 once a whole run has been won.
};

Totals totals_of(const io::Progress& progress);

/// Notes how far a game has come in its present level, if that is one of the campaign's. Practice reaches
/// and clears levels, and earns nothing else.
void note_progress(io::Progress& progress, const View& view, bool practice);

}  // namespace carom::topple
