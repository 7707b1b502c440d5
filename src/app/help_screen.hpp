#pragma once

#include <cstddef>
#include <vector>

#include "shell/help.hpp"

namespace carom::ui {

/// A tab for each topic, of which there must be one at least.
ScreenPtr help_screen(std::vector<HelpTopic> topics, std::size_t first);

}  // namespace carom::ui
