#pragma once

#include "ui/screen.hpp"

namespace carom::ui::editor {

ScreenPtr help_page();

}  // namespace carom::ui::editor
