#pragma once

/// The scenes that come with Carom, and what a player has done among the puzzles.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "core/launch.hpp"
#include "io/progress.hpp"
#include "io/source.hpp"

namespace carom::sandbox {

struct Collection {
    std::string_view name;    ///< For `--pack`.
    std::string_view folder;  ///< Within `data`.
    /// As they are listed. `--level` counts them, so new ones go at the end.
    std::span<const std::string_view> scenes;

    io::Source file(std::size_t place) const;
};

const Collection& gallery();
const Collection& lessons();
const Collection& puzzles();

/// Null if the launch's pack names none. With no pack, it is the gallery.
const Collection* collection_of(const Launch& launch);

/// The scene at the launch's level, or else the first, of a collection; or the scene or file that it names.
io::Result<io::Source> scene_of(const Launch& launch);

struct PuzzleRecord {
    bool solved = false;
    bool medal = false;  ///< It was solved with no more parts than its author used.
};

PuzzleRecord record_at(const io::Progress& progress, std::size_t place);
/// The counts that stand for a record.
io::Progress progress_for(std::size_t place, const PuzzleRecord& record);

}  // namespace carom::sandbox
