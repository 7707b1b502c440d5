#pragma once

#include "ui/screen.hpp"

namespace carom::ui {

/// Recently deleted: whatever was deleted or replaced anywhere in Carom, to bring back or to delete for good.
ScreenPtr trash_screen();

}  // namespace carom::ui
