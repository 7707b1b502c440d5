#include "io/scores.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "io/field.hpp"

namespace carom::io {
namespace {

constexpr std::string_view scores_format = "carom-scores";
constexpr int scores_version = 1;

Scores scores_from(const Field& root) {
    constexpr int any = std::numeric_limits<int>::max();
    root.version_of(scores_format, scores_version);
    Scores scores;
    for (const Field& row : root["record"].items(any)) {
        scores.push_back({.course = {.game = row["game"].text(),
                                     .content = row["content"].text(),
                                     .level = row["level"].integer(0, any),
                                     .difficulty = row["difficulty"].text(),
                                     .revision = row["revision"].integer(0, any)},
                          .pack = row["pack"].text(),
                          .score = row["score"].count(),
                          .combo = row["combo"].integer(0, any),
                          .won = row["won"].flag()});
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
    for (const Record& record : scores) {
        rows.children.emplace_back()
            .set("game", Node::of_text(record.course.game))
            .set("content", Node::of_text(record.course.content))
            .set("level", Node::of_number(record.course.level))
            .set("difficulty", Node::of_text(record.course.difficulty))
            .set("revision", Node::of_number(record.course.revision))
            .set("pack", Node::of_text(record.pack))
            .set("score", Node::of_number(static_cast<double>(record.score)))
            .set("combo", Node::of_number(record.combo))
            .set("won", Node::of_flag(record.won));
    }
    return write_toml(Node::of_format(scores_format, scores_version).set("record", std::move(rows)));
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace carom::io
