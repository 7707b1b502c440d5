#pragma once

/// Carom's own format for Breakout packs, which docs/levels.md describes.

#include <string>
#include <string_view>

#include "formats/loaded_pack.hpp"
#include "formats/problem.hpp"
#include "formats/source.hpp"
#include "games/breakout/pack.hpp"

namespace carom::formats {

inline constexpr std::string_view breakout_pack_format = "carom-breakout";
inline constexpr int breakout_pack_version = 2;

/// Any fault refuses the whole file. Each level's bricks come out in reading order, top row first.
Result<breakout::Pack> read_breakout_pack(const Source& source);

/// As `read_breakout_pack`, but a faulty level is only left out, even if that leaves none.
Result<LoadedPack> load_breakout_pack(const Source& source);

/// The text of a pack. Bricks that keep to their level's grid are drawn as rows of characters, and only the
/// rules that differ from the defaults are written.
std::string write_breakout_pack(const breakout::Pack& pack);

}  // namespace carom::formats
