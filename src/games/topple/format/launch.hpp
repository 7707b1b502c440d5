#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/launch.hpp"
#include "games/topple/rules/setup.hpp"
#include "io/scores.hpp"
#include "io/source.hpp"

namespace carom::topple {

/// What the records of the built-in levels carry as their pack.
inline constexpr std::string_view campaign_name = "campaign";

/// Levels that have been read, under the name that their records carry.
struct NamedLevels {
    std::string name;
    std::shared_ptr<const Levels> levels;
    /// Of each level's file. A built-in level keeps its own for good, so progress is stored by it.
    std::vector<std::string> ids;
};

/// The built-in levels, in the order that `--level` counts: by tier, with each tier's bosses last.
const NamedLevels& campaign();
/// Refuses a level that has nothing to bring down.
io::Result<NamedLevels> load_level(const io::Source& source);
/// The campaign, or the built-in level or the file that a launch names.
io::Result<NamedLevels> load_levels(const Launch& launch);

/// Refuses a level that is not there, and a difficulty. With no seed given, the seed is 1.
io::Result<Setup> setup_of(const NamedLevels& named, const Launch& launch);

/// What a run with this setup is compared with.
io::Course course_of(const Setup& setup);

}  // namespace carom::topple
