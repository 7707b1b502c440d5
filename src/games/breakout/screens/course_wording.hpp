#pragma once

#include "shell/game_entry.hpp"

namespace carom::ui {

/// As "Classic · Level 3 · Hard".
CourseWording breakout_course_wording();

}  // namespace carom::ui
