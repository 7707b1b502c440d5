#pragma once

/// Where scenes are kept: the gallery, the player's saved scenes, and drafts of unsaved work.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/sandbox/rules/scene.hpp"
#include "io/store.hpp"

namespace carom::ui::scene_editor {

inline constexpr std::string_view opening_scene = "playground";

/// A scene, and what it was opened from.
struct Document {
    enum class Kind : std::uint8_t { gallery, file, saved, draft };

    sandbox::Scene scene;  ///< It has a title, if only its file's name.
    Kind kind = Kind::file;
    io::Source stored;  ///< Its file, under its name in the store, if it is saved or a draft.
};

/// Reads a scene within the Sandbox's limits.
io::Result<Document> read_document(const io::Source& source, Document::Kind kind);
io::Result<Document> read_stored(const io::Store& store, const std::string& name);

/// The names of the gallery's scenes, the opening one first.
std::vector<std::string> gallery_names();

/// The names of the drafts in the store, newest first.
std::vector<std::string> draft_names(const io::Store& store);

/// The copy of one line of unsaved work. Each has a file of its own, so that opening another scene, or
/// another window, does not write over it. It stays until the work is saved or the player deletes it.
class Draft {
public:
    /// `resumed` is the draft that the scene was opened from, if any, which then goes to Recently deleted.
    explicit Draft(io::Source resumed = {}) : resumed_(std::move(resumed)) {}

    void write(io::Store& store, std::string bytes);
    /// Another window may have gone on from it, and so taken it away.
    void write_if_gone(io::Store& store) const;
    /// Removes it once the file `saved` is stored.
    void retire(io::Store& store, const std::string& saved);

private:
    io::Source resumed_;
    std::string name_;
    std::string bytes_;
};

}  // namespace carom::ui::scene_editor
