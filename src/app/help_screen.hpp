#pragma once

#include <string_view>

#include "shell/game_entry.hpp"

namespace carom::ui {

/// The rules and controls of every game, opened at the one named.
ScreenPtr help_screen(std::string_view game);

/// Help on one thing alone.
ScreenPtr help_screen(const HelpTopic& topic);

}  // namespace carom::ui
