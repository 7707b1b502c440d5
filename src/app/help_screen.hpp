#pragma once

#include <string_view>

#include "shell/game_entry.hpp"

namespace carom::ui {

/// The rules and controls of every game, opened at the one named.
ScreenPtr help_screen(std::string_view game);

struct HelpTopic {
    std::string_view name;  ///< Of its table in the catalogue, which has a `title`.
    Colour accent;
    std::vector<HelpRow> (*rows)(Context&);
};

/// Help on one thing alone.
ScreenPtr help_screen(const HelpTopic& topic);

}  // namespace carom::ui
