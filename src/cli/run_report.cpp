#include "cli/run_report.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

#include "io/node.hpp"
#include "io/scores.hpp"

namespace carom::cli {
namespace {

using io::Node;

/// The keys that every game's report starts with.
template <Game G>
Node run_report(const G& game, double score, std::int64_t ticks) {
    constexpr std::array<std::string_view, 3> outcomes{"timeout", "won", "lost"};
    return Node()
        .set("outcome", Node::of_text(outcomes.at(static_cast<std::size_t>(game.outcome()))))
        .set("score", Node::of_number(score))
        .set("seconds", Node::of_number(static_cast<double>(ticks) / G::ticks_per_second))
        .set("ticks", Node::of_number(static_cast<double>(ticks)))
        .set("hash", Node::of_text(io::hash_text(game.hash())));
}

void print_run_report(const Node& rows, bool json) {
    if (json) return fmt::print("{}\n", io::write_json(rows));
    for (const Node& row : rows.children) {
        fmt::print(
            "{:<22} {}\n", row.key,
            row.kind == Node::Kind::text ? row.text : fmt::to_string(std::round(row.number * 100) / 100));
    }
}

}  // namespace

void print_run(const breakout::Game& game, std::int64_t ticks, bool json) {
    const breakout::View& view = game.view();
    print_run_report(run_report(game, static_cast<double>(view.score), ticks)
                         .set("bricks_total", Node::of_number(view.bricks_total))
                         .set("bricks_left", Node::of_number(view.bricks_left))
                         .set("longest_stall_seconds", Node::of_number(view.longest_stall_seconds())),
                     json);
}

void print_run(const balance::Game& game, std::int64_t ticks, bool json) {
    print_run_report(run_report(game, game.view().score(), ticks), json);
}

}  // namespace carom::cli
