#pragma once

#include <string>

#include "games/breakout/format/launch.hpp"
#include "ui/menu.hpp"

namespace carom::ui {

/// The name under which the settings hold the chosen difficulty.
inline constexpr const char* difficulty_choice = "breakout_difficulty";

breakout::Difficulty chosen_difficulty(const Context& context);

/// The pack's title, or else its file's name.
std::string pack_title(const Context& context, const breakout::NamedPack& named);

/// Tells the player of any levels that were left out of a pack because they are broken.
void report_left_out(Context& context, const breakout::NamedPack& named);

/// A grid of small cards under rows that stand `row_columns` abreast where there is room.
MenuLayout card_grid(const Context& context, int row_columns);

/// A level's number, counted from 1, with its title if it has one.
std::string numbered_title(const Context& context, const breakout::Level& level, int number);

/// The pack's own author, or else those of its levels.
std::string authors_of(const breakout::Pack& pack);

/// The card that plays one level, counted from 0, and shows its record, a note and its author. With `play_on`
/// the run goes on through the rest of the pack.
MenuItem level_card(Context& context, const breakout::NamedPack& named, int level, const std::string& note,
                    bool play_on = false);

/// Fills in the player's record on the run that `setup` starts, at the chosen difficulty.
void show_record(Context& context, breakout::Setup setup, MenuItem& card);

/// Sorts built-in packs: those whose field has the screen's shape first, and among them the gentler.
std::pair<bool, std::size_t> offer_rank(const breakout::NamedPack& named, bool upright);

}  // namespace carom::ui
