#pragma once

/// Where scenes are kept: the gallery, the player's saved scenes, and drafts of unsaved work.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/sandbox/rules/scene.hpp"
#include "io/store.hpp"

namespace carom::ui::scene_editor {

/// A scene, and what it was opened from.
struct Document {
    enum class Kind : std::uint8_t {
        gallery,
        file,
        saved,
        draft,
        blank,
        copy,  ///< Of a lesson or a puzzle, to be changed and not taken.
    };

    sandbox::Scene scene;  ///< It has a title, if only its file's name.
    Kind kind = Kind::file;
    io::Source stored;  ///< Its file, under its name in the store, if it is saved or a draft.
};

/// Reads a scene within the Sandbox's limits.
io::Result<Document> read_document(const io::Source& source, Document::Kind kind);
io::Result<Document> read_stored(const io::Store& store, const std::string& name);

/// An empty room.
Document blank_document(const std::string& title);

/// Whether a scene of the gallery has this hint.
bool is_gallery_hint(const Label& hint);

/// The names of the drafts in the store, newest first.
std::vector<std::string> draft_names(const io::Store& store);

/// A name for a new draft. Each line of unsaved work has a file of its own, so that opening another scene, or
/// another window, does not write over it.
std::string new_draft_name(const io::Store& store);

}  // namespace carom::ui::scene_editor
