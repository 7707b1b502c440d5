#pragma once

#include "ui/screen.hpp"

namespace carom::ui::scene_editor {

/// Drafts, saved scenes and the gallery, as cards. The scene that is chosen takes this screen's place.
ScreenPtr gallery_screen();

}  // namespace carom::ui::scene_editor
