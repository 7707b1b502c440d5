#include "games/topple/screens/editor/routes.hpp"
#include "games/topple/screens/match.hpp"
#include "shell/game_entry.hpp"
#include "shell/runs_entry.hpp"

namespace carom::ui {

GameEntry topple_entry() {
    GameEntry entry{.name = "topple",
                    .title = message("topple.title"),
                    .tagline = message("topple.tagline"),
                    .icon = "target",
                    .accent = theme::red,
                    .runs = runs_of<ToppleMatch>(),
                    .add_routes = add_level_editor_routes};
    add_level_editor(entry);
    return entry;
}

}  // namespace carom::ui
