#pragma once

#include "ui/screen.hpp"

namespace carom::ui {

/// Where a desktop's player says which site their links lead to.
ScreenPtr site_screen();

}  // namespace carom::ui
