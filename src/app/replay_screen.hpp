#pragma once

#include "io/source.hpp"
#include "ui/screen.hpp"

namespace carom::ui {

/// Plays a replay with a timeline. A link's run from other rules has no picture, so its level opens instead.
io::Result<ScreenPtr> replay_screen(Context& context, io::Source replay);

}  // namespace carom::ui
