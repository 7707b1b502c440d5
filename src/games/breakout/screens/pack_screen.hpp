#pragma once

#include "games/breakout/format/launch.hpp"
#include "ui/screen.hpp"

namespace carom::ui {

/// Offers the built-in packs and the player's own, the difficulty, and the ways to the browser and the
/// editor.
ScreenPtr pack_screen(Context& context);

/// Starts a run of a pack. What the launch leaves open comes from the player's settings, or by chance.
/// A launch that names a level plays only that one, unless `play_on` is set.
io::Result<ScreenPtr> play_pack(Context& context, const breakout::NamedPack& named, Launch launch,
                                bool play_on = false);

breakout::Difficulty chosen_difficulty(const Context& context);

/// The pack's title, or else its file's name.
std::string pack_title(const Context& context, const breakout::NamedPack& named);

/// Tells the player of any levels that were left out of a pack because they are broken.
void report_left_out(Context& context, const breakout::NamedPack& named);

}  // namespace carom::ui
