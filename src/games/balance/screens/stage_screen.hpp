#pragma once

#include <vector>

#include "games/balance/format/launch.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// Endless and the stages of one of `packs` at a time, with their locks and best times.
ScreenPtr stage_screen(Context& context, std::vector<balance::NamedPack> packs);

/// Goes straight into a run, whether or not its stage is unlocked.
io::Result<ScreenPtr> play_stage(Context& context, const balance::NamedPack& named, Launch launch);

}  // namespace carom::ui
