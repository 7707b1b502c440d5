#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "replay/game_traits.hpp"

namespace carom::cli {

/// How a run went. Every game's report starts with the same keys.
template <Game G>
io::Node run_report(const G& game, std::int64_t ticks) {
    using io::Node;
    constexpr std::array<std::string_view, 3> outcomes{"timeout", "won", "lost"};
    Node report;
    report.set("outcome", Node::of_text(outcomes.at(static_cast<std::size_t>(game.outcome()))))
        .set("score", Node::of_number(static_cast<double>(replay::GameTraits<G>::score_of(game))))
        .set("seconds", Node::of_number(static_cast<double>(ticks) / G::ticks_per_second))
        .set("ticks", Node::of_number(static_cast<double>(ticks)))
        .set("hash", Node::of_text(io::hash_text(game.hash())));
    replay::GameTraits<G>::add_to_report(game, report);
    return report;
}

/// As a table, or as one line of JSON.
void print_run_report(const io::Node& rows, bool json);

}  // namespace carom::cli
