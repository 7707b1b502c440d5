#pragma once

#include <vector>

#include "shell/help.hpp"

namespace carom::ui {

std::vector<HelpRow> balance_help(Context& context);

}  // namespace carom::ui
