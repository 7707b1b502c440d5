#pragma once

#include "shell/game_entry.hpp"

namespace carom::ui::topple_menu {

CourseWording course_wording();

}  // namespace carom::ui::topple_menu
