#include "app/games.hpp"

#include <algorithm>

namespace carom::ui {

#define CAROM_GAME(name) GameEntry name##_entry();
#include "app/games.inc"
#undef CAROM_GAME

const Games& game_entries() {
    static const Games games{
#define CAROM_GAME(name) name##_entry(),
#include "app/games.inc"
#undef CAROM_GAME
    };
    return games;
}

const GameEntry* find_game(const Games& games, std::string_view name) {
    const auto found = std::ranges::find(games, name, &GameEntry::name);
    return found == games.end() ? nullptr : &*found;
}

io::WorkFolders work_folders(const Games& games) {
    io::WorkFolders all;
    for (const GameEntry& game : games) all.insert(all.end(), game.folders.begin(), game.folders.end());
    return all;
}

}  // namespace carom::ui
