#pragma once

/// What the pages that belong to no game ask for, besides the requests that any page may make.

#include <cstdint>
#include <string>
#include <string_view>

#include "core/launch.hpp"
#include "shell/requests.hpp"

namespace carom::ui {

struct ShowKeys {};
struct ShowRecords {};
struct ShowRuns {};
struct ShowTrash {};
struct ShowDaily {};
struct ShowLobby {};
struct ShowSite {};

struct StartGame {
    Launch launch;
};

struct ShowGameMenu {
    std::string_view game;
};

struct ContinueRun {
    std::string save_name;  ///< In the store.
};

/// A new run on a replay's course and seed, beside its ghost.
struct RaceReplay {
    io::Source replay;
};

/// Plays on from a tick of a replay.
struct TakeOver {
    io::Source replay;
    std::int64_t tick = 0;
};

}  // namespace carom::ui
