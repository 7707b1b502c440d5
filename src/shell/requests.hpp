#pragma once

/// What any page may ask for, with `Context::ask`.

#include <string>
#include <string_view>

#include "io/source.hpp"
#include "shell/help.hpp"

namespace carom::ui {

struct ShowSettings {};

/// The help of every game, opened at the one named, or else at the first.
struct ShowHelp {
    std::string_view game;
};

/// Help on one thing alone.
struct ShowTopic {
    HelpTopic topic;
};

/// Today's challenge of a game that records its runs.
struct PlayDaily {
    std::string game;
};

/// Whatever the file holds: a replay, a backup, or something of a game's own.
struct OpenFile {
    io::Result<io::Source> file;
};

struct WatchReplay {
    io::Result<io::Source> replay;
};

}  // namespace carom::ui
