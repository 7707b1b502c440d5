#include "games/topple/screens/match.hpp"
#include "shell/game_entry.hpp"
#include "shell/runs_entry.hpp"

namespace carom::ui {

GameEntry topple_entry() {
    return {.name = "topple",
            .title = message("topple.title"),
            .tagline = message("topple.tagline"),
            .icon = "target",
            .accent = theme::red,
            .runs = runs_of<ToppleMatch>()};
}

}  // namespace carom::ui
