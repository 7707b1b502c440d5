#include "command/run_report.hpp"

#include <array>
#include <string_view>

#include <cmath>

#include <fmt/format.h>

namespace carom::cli {

io::Node report_of(const RunSummary& run) {
    using io::Node;
    constexpr std::array<std::string_view, 3> outcomes{"timeout", "won", "lost"};
    Node report;
    report.set("outcome", Node::of_text(outcomes.at(static_cast<std::size_t>(run.outcome))))
        .set("score", Node::of(run.score))
        .set("seconds", Node::of_number(static_cast<double>(run.ticks) / run.ticks_per_second))
        .set("ticks", Node::of(run.ticks))
        .set("hash", Node::of_text(io::hash_text(run.hash)));
    return report;
}

void print_run_report(const io::Node& rows, bool json) {
    if (json) return fmt::print("{}\n", io::write_json(rows));
    for (const io::Node& row : rows.children) {
        fmt::print(
            "{:<22} {}\n", row.key,
            row.kind == io::Node::Kind::text ? row.text : fmt::to_string(std::round(row.number * 100) / 100));
    }
}

}  // namespace carom::cli
