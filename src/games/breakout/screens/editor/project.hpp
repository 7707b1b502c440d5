#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/breakout/format/pack_library.hpp"
#include "games/breakout/screens/editor/workbench.hpp"
#include "io/draft.hpp"

namespace carom::ui::editor {

/// A workbench and its files: the pack in "packs/" once it has been saved, and a draft of the same name in
/// "drafts/" for as long as there are unsaved changes.
class Project {
public:
    /// A pack that has no file yet.
    Project(io::Store& store, const Pack& pack);
    /// Goes on from the draft of this name if there is one, or else opens the pack.
    static io::Result<Project> open(io::Store& store, const std::string& name);
    /// What can be opened: the names of drafts, or of packs that have none.
    static std::vector<std::string> drafts(io::Store& store);
    static std::vector<std::string> packs_without_draft(io::Store& store);

    Workbench bench;

    const std::string& name() const { return name_; }
    bool has_file() const { return !file_bytes_.empty(); }
    bool unsaved() const;

    /// Writes or removes the draft if the document has changed since the last call. Where another copy of
    /// Carom has taken to writing that draft, this goes on as a new pack, and returns false.
    bool keep_draft();
    bool draft_is_behind() const { return drafted_ != bench.document().revision(); }
    /// Lets time pass, and returns whether to call `keep_draft`.
    bool draft_is_due(float seconds);

    /// Returns its name in the store. A file that is broken, or whose format cannot hold the pack, is left as
    /// it is and the pack gets a new name.
    io::Result<std::string> save();
    /// Goes back to the file, or to the start. It is a step that can be undone, and the draft goes to
    /// Recently deleted.
    void revert();

    enum class Reload : std::uint8_t { nothing_new, reloaded, merged };
    /// Takes in what another program has changed in the file, as one step. A fault is reported once.
    io::Result<Reload> follow_file();

    /// A name for a file, from the pack's title, without an ending.
    std::string file_stem() const;

private:
    std::string free_name() const;
    void remove_draft(const std::vector<std::string>& after);

    io::Store* store_;
    std::string name_;
    Pack base_;               ///< What the file held when it was last read or written.
    std::string file_bytes_;  ///< As last seen, sound or not.
    io::Draft draft_;
    io::AutosaveTimer autosave_;
    bool file_is_broken_ = false;
    std::uint64_t drafted_ = 0;                                     ///< The revision that the draft holds.
    std::uint64_t timed_ = 0;                                       ///< The revision that the timer knows of.
    mutable std::pair<std::uint64_t, bool> unsaved_at_{-1, false};  ///< The answer for one revision.
};

}  // namespace carom::ui::editor
