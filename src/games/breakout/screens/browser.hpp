#pragma once

#include <string>
#include <vector>

#include "games/breakout/format/pack_library.hpp"
#include "ui/screen.hpp"

namespace carom::ui {

/// Every pack, with the community sets of `folders`, and a search through their levels.
ScreenPtr browser_screen(std::vector<std::string> folders);

/// The levels of one pack, each a place to start.
io::Result<ScreenPtr> levels_screen(Context& context, breakout::ListedPack listed);

}  // namespace carom::ui
