#pragma once

#include "core/launch.hpp"
#include "games/breakout/format/loaded_pack.hpp"
#include "games/breakout/rules/state.hpp"
#include "io/source.hpp"

namespace carom::breakout {

/// A Breakout pack that has been read, under the name that its records carry.
struct NamedPack {
    std::string name;
    std::shared_ptr<const Pack> pack;
    /// The file's side of it, with the problems of any levels that were left out. Null for a pack made in
    /// memory.
    std::shared_ptr<const LoadedPack> file;
};

/// Takes either format, and the sound levels of a pack that has broken ones.
io::Result<NamedPack> load_named_pack(const io::Source& source);
/// The built-in pack or the file that a launch names; `classic` if it names none.
io::Result<NamedPack> load_named_pack(const Launch& launch);

/// Refuses a level that the pack lacks or that is broken, counting as its file does.
/// With no seed given, the seed is 1.
io::Result<Setup> setup_of(const NamedPack& named, const Launch& launch);

/// Normal for a name that is no difficulty's.
Difficulty difficulty_named(std::string_view name);

}  // namespace carom::breakout
