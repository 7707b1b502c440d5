#pragma once

#include <cstddef>

#include "games/sandbox/format/collections.hpp"
#include "games/sandbox/screens/workspace.hpp"
#include "shell/requests.hpp"

namespace carom::ui::scene_editor {

struct ShowGallery {};

/// The lessons or the puzzles.
struct ShowCollection {
    const sandbox::Collection* collection;
};

/// In the Sandbox or, if it is someone else's puzzle, to be solved.
struct OpenScene {
    Document document;
};

/// A puzzle that comes with Carom.
struct OpenPuzzle {
    std::size_t place;
};

/// Has an author solve the puzzle that they are making.
struct TryPuzzle {
    Workspace* work;  ///< Of the page that asks, which stays in the stack meanwhile.
};

struct SaveScene {
    Workspace* work;  ///< Of the page that asks, which stays in the stack meanwhile.
};

}  // namespace carom::ui::scene_editor
