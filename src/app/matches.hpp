#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "shell/match.hpp"

namespace carom::ui {

enum class Opened : std::uint8_t {
    to_watch,   ///< A replay, at its first tick.
    to_race,    ///< A new run on a replay's course and seed, beside its ghost if it has any length.
    to_resume,  ///< A save.
};

/// The match of whichever game a replay or save is of.
io::Result<std::unique_ptr<Match>> open_match(Context& context, const io::Source& source, Opened purpose);

/// Returns, paused, to the run that the library holds under `save_name`.
io::Result<ScreenPtr> continue_screen(Context& context, const std::string& save_name);

io::Result<ScreenPtr> race_screen(Context& context, const io::Source& replay);
io::Result<ScreenPtr> take_over_screen(Context& context, const io::Source& replay, std::int64_t tick);
/// Today's challenge in "breakout" or "balance".
ScreenPtr daily_challenge(Context& context, std::string_view game);
/// What today's challenge is compared with.
io::Course daily_course(const Context& context, std::string_view game);

}  // namespace carom::ui
