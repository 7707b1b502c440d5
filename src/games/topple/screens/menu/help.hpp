#pragma once

#include <vector>

#include "shell/help.hpp"

namespace carom::ui::topple_menu {

std::vector<HelpRow> help_rows(Context& context);

}  // namespace carom::ui::topple_menu
