#include "command/run_report.hpp"

#include <cmath>

#include <fmt/format.h>

namespace carom::cli {

void print_run_report(const io::Node& rows, bool json) {
    if (json) return fmt::print("{}\n", io::write_json(rows));
    for (const io::Node& row : rows.children) {
        fmt::print(
            "{:<22} {}\n", row.key,
            row.kind == io::Node::Kind::text ? row.text : fmt::to_string(std::round(row.number * 100) / 100));
    }
}

}  // namespace carom::cli
