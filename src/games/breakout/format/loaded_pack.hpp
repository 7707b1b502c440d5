#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/breakout/rules/pack.hpp"
#include "io/problem.hpp"
#include "io/source.hpp"

namespace carom::breakout {

// Limits on a pack of either format. The largest community set has 278 levels in 150 kB.
inline constexpr std::size_t max_pack_bytes = std::size_t{8} << 20U;
inline constexpr std::size_t max_pack_levels = 5000;
inline constexpr std::size_t max_level_bricks = 20'000;
inline constexpr std::size_t max_pack_bricks = 1'500'000;

enum class PackFormat : std::uint8_t { carom, lbreakout };

enum class Severity : std::uint8_t {
    warning,  ///< The level plays.
    error,    ///< The level was left out.
};

struct LevelProblem {
    int level = 0;  ///< As the file counts them, from 1; 0 for text that belongs to no level.
    Severity severity = Severity::error;
    io::Problem problem;
};

/// A problem that says which level it is in.
LevelProblem level_problem(int level, Severity severity, io::Problem problem);

/// Where a level stands in its file.
struct LevelPlace {
    int number = 1;  ///< Broken levels are counted too.
    int line = 0;
};

/// The levels of a file that can be played, and what is wrong with the rest.
struct LoadedPack {
    Pack pack;
    std::vector<LevelPlace> places;  ///< One for each of `pack.levels`.
    std::vector<LevelProblem> problems;

    /// The first problem that cost a level, or null.
    const LevelProblem* first_error() const;
    /// Broken ones included.
    int levels_in_file() const;
    /// The place in `pack.levels` of the level that the file counts as `number`, or the problem that cost
    /// it. Nothing if the file has no such level.
    std::optional<io::Result<int>> find_level(int number) const;
};

/// Reads a pack of either format, told apart by content. A broken level is left out and listed among the
/// problems. It fails if the file as a whole is faulty or no level is sound.
io::Result<LoadedPack> load_pack(const io::Source& source);

/// As `load_pack`, but it succeeds even if every level is broken, so that all their problems can be shown.
io::Result<LoadedPack> load_levels(const io::Source& source);

/// Warnings about levels that load but cannot be what their author meant: bricks out of reach, bonuses that
/// can never drop, nothing to clear.
std::vector<LevelProblem> design_warnings(const LoadedPack& loaded, const std::string& file);

}  // namespace carom::breakout
