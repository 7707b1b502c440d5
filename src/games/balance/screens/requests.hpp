#pragma once

#include "games/balance/format/launch.hpp"

namespace carom::ui {

/// Goes straight into a run, whether or not its stage is unlocked.
struct PlayStage {
    balance::NamedPack named;
    Launch launch;
};

}  // namespace carom::ui
