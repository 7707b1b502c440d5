#pragma once

#include <cstdint>

#include "replay/game_traits.hpp"

namespace carom::cli {

struct RunSummary {
    Outcome outcome = Outcome::playing;
    std::int64_t score = 0;
    std::int64_t ticks = 0;
    int ticks_per_second = 1;
    std::uint64_t hash = 0;
};

/// The keys that every game's report starts with.
io::Node report_of(const RunSummary& run);

/// How a run went.
template <Game G>
io::Node run_report(const G& game, std::int64_t ticks) {
    io::Node report = report_of(
        {game.outcome(), replay::GameTraits<G>::score_of(game), ticks, G::ticks_per_second, game.hash()});
    replay::GameTraits<G>::add_to_report(game, report);
    return report;
}

/// As a table, or as one line of JSON.
void print_run_report(const io::Node& rows, bool json);

}  // namespace carom::cli
