#pragma once

#include "games/topple/format/own_levels.hpp"
#include "shell/requests.hpp"

namespace carom::ui::level_editor {

/// The built-in levels, to start from a copy of one.
struct ShowStartingPoints {};

/// The page of one level, with what can be done with it.
struct ShowLevel {
    topple::LevelDocument document;
};

struct EditLevel {
    topple::LevelDocument document;
};

struct PlayLevel {
    topple::Level level;
    bool trial = false;  ///< As in `MatchOptions`.
};

}  // namespace carom::ui::level_editor
