#include "app/games.hpp"

namespace carom::ui {

GameEntry breakout_entry();
GameEntry balance_entry();
GameEntry sandbox_entry();

const std::vector<GameEntry>& game_entries() {
    static const std::vector<GameEntry> entries{breakout_entry(), balance_entry(), sandbox_entry()};
    return entries;
}

}  // namespace carom::ui
