#pragma once

#include <vector>

#include "shell/help.hpp"

namespace carom::ui {

std::vector<HelpRow> breakout_help(Context& context);

}  // namespace carom::ui
