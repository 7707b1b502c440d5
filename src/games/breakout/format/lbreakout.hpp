#pragma once

/// The level sets of LBreakout2 and LBreakoutHD, which docs/levels.md describes.

#include <string>
#include <string_view>
#include <vector>

#include "games/breakout/format/loaded_pack.hpp"
#include "games/breakout/rules/pack.hpp"

namespace carom::breakout {

inline constexpr int lbreakout_columns = 14;
inline constexpr int lbreakout_rows = 18;
inline constexpr Grid lbreakout_grid{.origin = {0, 0}, .brick = {40, 20}, .gap = {0, 0}};

/// The format has a letter for every power but three.
constexpr bool is_lbreakout_bonus(Power power) {
    using enum Power;
    return power != wide && power != narrow && power != multi;
}

/// A set's version with two digits after the point, as "1.50" for "1.5". Empty if the text is no such number.
std::string lbreakout_edition(std::string_view text);

/// Whether a text's first word is one that a set starts with.
bool starts_as_lbreakout(std::string_view text);

/// Whether any line of a text is the heading of a set's grid of bricks.
bool mentions_lbreakout_grid(std::string_view text);

/// Reads a set, which takes its title from the file's name. A broken level is left out, even if that leaves
/// none, and reading goes on at the next.
io::Result<LoadedPack> load_lbreakout_set(const io::Source& source);

struct LbreakoutText {
    std::string text;
    /// One sentence for each kind of thing that the format cannot hold, with what became of it.
    std::vector<Message> losses;
};

/// The set that comes nearest to a pack. A pack that was read from a set loses nothing.
LbreakoutText write_lbreakout_set(const Pack& pack);

}  // namespace carom::breakout
