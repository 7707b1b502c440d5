#include "io/scores.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "io/field.hpp"

namespace carom::io {
namespace {

constexpr std::string_view scores_format = "carom-scores";
constexpr int scores_version = 1;

template <class Visitor>
void record_fields(Visitor visit, Record& record) {
    fields(visit, record.course);
    visit("pack", record.pack);
    // A number in a text file is read as a double, which holds whole numbers up to this.
    visit("score", record.score, Bounds{0, 0x1p53});
    visit("combo", record.combo, Bounds{0, std::numeric_limits<int>::max()});
    visit("won", record.won);
}

Scores scores_from(const Field& root) {
    root.version_of(scores_format, scores_version);
    Scores scores;
    for (const Field& row : root["record"].items(std::numeric_limits<std::size_t>::max())) {
        record_fields(
            [&](std::string_view name, auto& value, auto... limits) { row[name].read(value, limits...); },
            scores.emplace_back());
    }
    return scores;
}

}  // namespace

void add_result(Scores& scores, const Record& result) {
    const auto best = std::ranges::find(scores, result.course, &Record::course);
    if (best == scores.end()) return scores.push_back(result);
    best->score = std::max(best->score, result.score);
    best->combo = std::max(best->combo, result.combo);
    best->won = best->won || result.won;
}

Scores merged(const Scores& base, const Scores& ours, Scores theirs) {
    if (theirs == base) return ours;
    const auto has = [](const Scores& scores, const Record& record) {
        return std::ranges::find(scores, record) != scores.end();
    };
    std::erase_if(theirs, [&](const Record& record) { return has(base, record) && !has(ours, record); });
    for (const Record& record : ours) {
        if (!has(base, record)) add_result(theirs, record);
    }
    return theirs;
}

Result<Scores> read_scores(const Source& source) {
    return read_document(parse_toml(source.bytes, source.name), source.name, scores_from);
}

std::string write_scores(const Scores& scores) {
    Node rows = Node::of_list();
    for (Record record : scores) {
        Node& row = rows.children.emplace_back();
        record_fields(
            [&](std::string_view name, const auto& value, auto...) { row.set(name, Node::of(value)); },
            record);
    }
    return write_toml(Node::of_format(scores_format, scores_version).set("record", std::move(rows)));
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace carom::io
