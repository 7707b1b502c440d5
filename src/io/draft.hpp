#pragma once

/// How every editor keeps unsaved work.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/source.hpp"
#include "io/store.hpp"

namespace carom::io {

/// The stored copy of one line of unsaved work. It stays until the work is saved or the user discards it.
/// Another copy of Carom may take the file over at any time, and from then on this leaves that file alone.
class Draft {
public:
    Draft() = default;
    /// For work that goes on from a stored draft, given under its name in the store.
    explicit Draft(Source resumed) : file_(std::move(resumed)) {}

    /// Whether this has written its file, and not just been opened from it.
    bool is_written() const { return written_; }
    const std::string& name() const { return file_.name; }
    /// Whether the file is still as this last read or wrote it.
    bool is_ours(const Store& store) const;

    /// The first time, the draft that was resumed goes to Recently deleted, under whichever name it had.
    void write(Store& store, const std::string& name, std::string bytes);
    /// Another copy of Carom may have gone on from it, and so taken it away.
    void write_if_gone(Store& store) const;
    /// Removes it once the files `saved`, which supersede it, are stored.
    void retire(Store& store, const std::vector<std::string>& saved);

private:
    Source file_;
    bool written_ = false;
};

/// Says when to write a draft: half a second after the last change, and within `longest_seconds` of any.
class AutosaveTimer {
public:
    explicit AutosaveTimer(float longest_seconds = 1.0f) : longest_seconds_(longest_seconds) {}

    void note_change();
    /// Whether there are changes that the draft lacks.
    bool is_running() const { return seconds_unsaved_.has_value(); }
    /// Lets time pass, and returns whether the draft is due.
    bool advance(float seconds);
    void stop() { seconds_unsaved_.reset(); }

private:
    float longest_seconds_;
    std::optional<float> seconds_unsaved_;  ///< Since the oldest of those changes.
    float seconds_idle_ = 0.0f;             ///< Since the newest.
};

}  // namespace carom::io
