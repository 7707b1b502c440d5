#include "games/breakout/format/letters.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace carom::breakout {
namespace {

/// In the order of the enumerators.
constexpr std::string_view power_letters = "LNM><012345g+-lsmbwfp?jdc~!&*}{W";
static_assert(power_letters.size() == power_count);

}  // namespace

std::span<const BrickLetter> standard_bricks() {
    using enum BrickKind;
    constexpr Rgb steel = 0x9fb4d8;
    constexpr Rgb mint = 0x4be38f;
    constexpr Rgb yellow = 0xf5dc4a;
    constexpr Rgb magenta = 0xc656d8;
    constexpr Rgb grey = 0x8a93ad;
    static constexpr std::array<BrickLetter, 26> letters{{
        {'E', {wall, 0x565c78}},
        {'#', {barrier, 0x7d6fb0}},
        {'@', {scatter, 0xb45fc9}},
        {'a', {hard, steel, 1}},
        {'b', {hard, steel, 2}},
        {'c', {hard, steel, 3}},
        {'v', {invisible, steel, 4}},
        {'x', {healing, mint, 1}},
        {'y', {healing, mint, 2}},
        {'z', {healing, mint, 3}},
        {'d', {plain, rgb::red}},
        {'e', {plain, rgb::amber}},
        {'f', {plain, rgb::green}},
        {'g', {plain, rgb::blue}},
        {'h', {plain, yellow}},
        {'i', {plain, magenta}},
        {'j', {plain, rgb::white}},
        {'k', {plain, grey}},
        {'*', {bomb, 0xff6b35}},
        {'!', {growing, 0xa3e635}},
        {'F', {plain, rgb::green, 1, true}},
        {'G', {plain, rgb::blue, 1, true}},
        {'H', {plain, yellow, 1, true}},
        {'I', {plain, magenta, 1, true}},
        {'J', {plain, rgb::white, 1, true}},
        {'K', {plain, grey, 1, true}},
    }};
    return letters;
}

BrickStyle usual_style(BrickKind kind) {
    constexpr std::string_view letter_of_each_kind = "gc**vz!E#@";
    static_assert(letter_of_each_kind.size() == brick_kind_names.size());
    BrickStyle style = *style_in(standard_bricks(), letter_of_each_kind[static_cast<std::size_t>(kind)]);
    style.kind = kind;
    return style;
}

std::optional<BrickStyle> style_in(std::span<const BrickLetter> legend, char letter) {
    const auto found = std::ranges::find(legend, letter, &BrickLetter::letter);
    return found == legend.end() ? std::nullopt : std::optional(found->style);
}

std::optional<char> letter_in(std::span<const BrickLetter> legend, const BrickStyle& style) {
    const auto found = std::ranges::find(legend, style, &BrickLetter::style);
    return found == legend.end() ? std::nullopt : std::optional(found->letter);
}

char letter_of(Power power) {
    return power_letters[static_cast<std::size_t>(power)];
}

std::optional<Power> power_of(char letter) {
    const std::size_t place = power_letters.find(letter);
    if (place == std::string_view::npos) return std::nullopt;
    return static_cast<Power>(place);
}

Message describe_letter(char letter) {
    if (' ' <= letter && letter <= '~') return verbatim(fmt::format("\"{}\"", letter));
    return message("breakout_file.byte", fmt::format("0x{:02X}", static_cast<unsigned char>(letter)));
}

Message describe_cell(Cell cell) {
    return message("breakout_file.cell", cell.row + 1, cell.column + 1);
}

}  // namespace carom::breakout
