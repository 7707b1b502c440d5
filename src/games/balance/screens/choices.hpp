#pragma once

/// What a player has chosen and earned in Balance, as the stage list and the pause menu both show it.

#include <vector>

#include "games/balance/rules/game.hpp"
#include "ui/menu_item.hpp"

namespace carom::ui {

/// The saved theme, or the pack's first if it has none of that name.
const balance::Theme& chosen_theme(const Context& context, const balance::Pack& pack);
bool steers_by_tilt(const Context& context);
/// The rows that change the theme and, where the device can, steering by tilt. `pack` must outlive them.
std::vector<MenuItem> choice_items(Context& context, const balance::Pack& pack);

/// Endless and the first stage are open, and so is a stage that follows a won one or has a record of its own.
bool is_unlocked(const Context& context, balance::Setup setup);

}  // namespace carom::ui
