#pragma once

#include <memory>
#include <string>

#include "core/launch.hpp"
#include "games/balance/rules/game.hpp"
#include "io/scores.hpp"
#include "io/source.hpp"

namespace carom::balance {

/// A Balance pack that has been read, under the name that its records carry.
struct NamedPack {
    std::string name;
    std::shared_ptr<const Pack> pack;
    std::string stored_as;  ///< Its name in the store, if it is one of the user's.
};

io::Result<NamedPack> load_named_pack(const io::Source& source);
/// The built-in pack or the file that a launch names; `stages` if it names none.
io::Result<NamedPack> load_named_pack(const Launch& launch);

/// Refuses a stage that the pack lacks, and a difficulty. With no seed given, the seed is 1.
io::Result<Setup> setup_of(const NamedPack& named, const Launch& launch);

/// What a run with this setup is compared with.
io::Course course_of(const Setup& setup);

}  // namespace carom::balance
