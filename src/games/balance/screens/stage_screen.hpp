#pragma once

#include <vector>

#include "games/balance/format/launch.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// Endless and the stages of one of `packs` at a time, with their locks and best times.
ScreenPtr stage_screen(Context& context, std::vector<balance::NamedPack> packs);

}  // namespace carom::ui
