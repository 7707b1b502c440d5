#pragma once

/// The characters that stand for bricks and bonuses in a grid. They are LBreakout2's, in both formats.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/message.hpp"
#include "games/breakout/rules/pack.hpp"

namespace carom::breakout {

inline constexpr char empty_cell = '.';

struct BrickLetter {
    char letter = empty_cell;
    BrickStyle style;
};

std::span<const BrickLetter> standard_bricks();

/// The colour and hits that a brick of this kind has unless its author says otherwise.
BrickStyle usual_style(BrickKind kind);

/// The first entry of a legend with this letter, or with this style.
std::optional<BrickStyle> style_in(std::span<const BrickLetter> legend, char letter);
std::optional<char> letter_in(std::span<const BrickLetter> legend, const BrickStyle& style);

/// Every power has a letter. Those of `wide`, `narrow` and `multi` mean nothing to LBreakout2.
char letter_of(Power power);
std::optional<Power> power_of(char letter);

/// A character as a message shows it: in quotes, or as its code if it cannot be printed.
Message describe_letter(char letter);
/// A cell likewise, counted from 1.
Message describe_cell(Cell cell);

}  // namespace carom::breakout
