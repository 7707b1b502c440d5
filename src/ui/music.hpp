#pragma once

#include <string_view>

#include "sound/score.hpp"

namespace carom::ui {

/// The built-in piece "music/NAME.toml", or null if there is none. It is read on first use, and lasts as long
/// as the program.
const sound::Score* music_named(std::string_view name);

}  // namespace carom::ui
