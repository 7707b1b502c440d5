#pragma once

#include <string>
#include <vector>

#include "games/breakout/format/pack_library.hpp"
#include "shell/requests.hpp"

namespace carom::ui {

/// Every pack, with the community sets of `folders`.
struct BrowsePacks {
    std::vector<std::string> folders;
};

struct ShowLevels {
    breakout::ListedPack listed;
};

/// What the launch leaves open comes from the player's settings, or by chance.
struct PlayPack {
    breakout::NamedPack named;
    Launch launch;
    bool play_on = false;  ///< The run goes on from the launch's level through the rest of the pack.
};

/// An author's test, which leaves no record, replay or save.
struct TryLevel {
    breakout::Setup setup;
    std::string pack_name;
};

/// The drafts and the author's packs or, with neither of those, a new pack in the editor.
struct ShowProjects {};

/// One of the author's own packs, or a copy of any other.
struct EditPack {
    breakout::ListedPack listed;
};

}  // namespace carom::ui
