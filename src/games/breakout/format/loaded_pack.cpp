#include "games/breakout/format/loaded_pack.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/letters.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "games/breakout/rules/analysis.hpp"

namespace carom::breakout {
namespace {

/// In the terms that the author drew it in: a cell counted from 1, or else pixels.
Message describe_place(const Grid& grid, const Aabb& box) {
    const auto cell = grid.cell_of(box);
    return cell ? describe_cell(*cell) : verbatim(fmt::format("[{}, {}]", box.min.x, box.min.y));
}

std::vector<Message> faults_of_design(const Level& level, const Rules& rules) {
    std::vector<Message> faults;
    const auto report = [&](const std::vector<int>& ids, std::string_view one, std::string_view many,
                            const Aabb& first) {
        const Message place = describe_place(level.grid, first);
        faults.push_back(ids.size() == 1 ? message(one, place) : message(many, place, ids.size()));
    };
    if (level.must_clear_count() == 0) faults.push_back(message("design.nothing_to_clear"));
    const LevelAnalysis analysis = analyse(level, rules);
    if (const auto& ids = analysis.unreachable_bricks; !ids.empty())
        report(ids, "design.unreachable_brick", "design.unreachable_bricks", level.bricks[ids[0]].box);
    if (const auto& ids = analysis.sealed_bonuses; !ids.empty())
        report(ids, "design.sealed_bonus", "design.sealed_bonuses", level.bricks[ids[0]].box);
    if (const auto& ids = analysis.idle_loose_bonuses; !ids.empty()) {
        const Aabb cell = level.grid.box_of(level.grid.cell_at(level.loose_bonuses[ids[0]].position));
        report(ids, "design.idle_bonus", "design.idle_bonuses", cell);
    }
    return faults;
}

}  // namespace

LevelProblem level_problem(int level, Severity severity, io::Problem problem) {
    problem.cause = message("breakout_file.in_level", level, problem.cause);
    return {level, severity, std::move(problem)};
}

const LevelProblem* LoadedPack::first_error() const {
    const auto found = std::ranges::find(problems, Severity::error, &LevelProblem::severity);
    return found == problems.end() ? nullptr : &*found;
}

int LoadedPack::levels_in_file() const {
    return static_cast<int>(std::ssize(places) +
                            std::ranges::count(problems, Severity::error, &LevelProblem::severity));
}

std::optional<io::Result<int>> LoadedPack::find_level(int number) const {
    const auto place = std::ranges::find(places, number, &LevelPlace::number);
    if (place != places.end()) return static_cast<int>(place - places.begin());
    for (const LevelProblem& each : problems) {
        if (each.level == number && each.severity == Severity::error)
            return io::Result<int>(tl::unexpected(each.problem));
    }
    return std::nullopt;
}

io::Result<LoadedPack> load_levels(const io::Source& source) {
    if (source.bytes.empty()) return tl::unexpected(io::Problem{source.name, 0, message("file.empty")});
    if (starts_as_lbreakout(source.bytes)) return load_lbreakout_set(source);
    io::Result<LoadedPack> ours = load_carom_pack(source);
    // A set may have stray text before its first level, and is then no TOML either.
    if (!ours && mentions_lbreakout_grid(source.bytes)) return load_lbreakout_set(source);
    return ours;
}

io::Result<LoadedPack> load_pack(const io::Source& source) {
    io::Result<LoadedPack> loaded = load_levels(source);
    if (loaded && loaded->pack.levels.empty()) return tl::unexpected(loaded->first_error()->problem);
    return loaded;
}

std::vector<LevelProblem> design_warnings(const LoadedPack& loaded, const std::string& file) {
    std::vector<LevelProblem> warnings;
    for (std::size_t level = 0; level < loaded.pack.levels.size(); ++level) {
        const LevelPlace place = loaded.places[level];
        for (const Message& fault : faults_of_design(loaded.pack.levels[level], loaded.pack.rules))
            warnings.push_back(level_problem(place.number, Severity::warning, {file, place.line, fault}));
    }
    return warnings;
}

}  // namespace carom::breakout
