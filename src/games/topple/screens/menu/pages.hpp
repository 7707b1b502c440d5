#pragma once

#include "ui/screen.hpp"

namespace carom::ui::topple_menu {

/// Play, and the ways to the other pages.
ScreenPtr home_page(Context& context);
/// The campaign by tier. A level that has been reached can be played alone.
ScreenPtr levels_page();
/// What each perk does, or what unlocks it.
ScreenPtr perks_page();

}  // namespace carom::ui::topple_menu
