#pragma once

#include "games/sandbox/screens/workspace.hpp"
#include "shell/requests.hpp"

namespace carom::ui::scene_editor {

struct ShowGallery {};

struct OpenScene {
    Document document;
};

struct SaveScene {
    Workspace* work;  ///< Of the page that asks, which stays in the stack meanwhile.
};

}  // namespace carom::ui::scene_editor
