#pragma once

/// Carom's own format for Breakout packs, which docs/levels.md describes.

#include <string>
#include <string_view>

#include "games/breakout/format/loaded_pack.hpp"
#include "games/breakout/rules/pack.hpp"
#include "io/problem.hpp"
#include "io/source.hpp"

namespace carom::breakout {

inline constexpr std::string_view breakout_pack_format = "carom-breakout";
inline constexpr int breakout_pack_version = 2;

/// Any fault refuses the whole file. Each level's bricks come out in reading order, top row first.
io::Result<Pack> read_pack(const io::Source& source);

/// As `read_pack`, but a faulty level is only left out, even if that leaves none.
io::Result<LoadedPack> load_carom_pack(const io::Source& source);

/// The text of a pack. Bricks that keep to their level's grid are drawn as rows of characters, and only the
/// rules that differ from the defaults are written.
std::string write_pack(const Pack& pack);

}  // namespace carom::breakout
