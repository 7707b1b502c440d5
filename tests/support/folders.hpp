#pragma once

#include "games/balance/format/folders.hpp"
#include "games/breakout/format/folders.hpp"
#include "games/sandbox/format/folders.hpp"

namespace carom::testing {

/// Those of every game, for tests that have no app to ask.
inline io::WorkFolders work_folders() {
    io::WorkFolders all;
    for (const io::WorkFolders& each :
         {breakout::work_folders(), balance::work_folders(), sandbox::work_folders()})
        all.insert(all.end(), each.begin(), each.end());
    return all;
}

}  // namespace carom::testing
