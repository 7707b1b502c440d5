#pragma once

#include "app/games.hpp"

namespace carom::ui {

/// Recently deleted: whatever was deleted or replaced anywhere in Carom, to bring back or to delete for good.
ScreenPtr trash_screen(const Games& games);

}  // namespace carom::ui
