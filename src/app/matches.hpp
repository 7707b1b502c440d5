#pragma once

#include <cstdint>
#include <memory>

#include "app/games.hpp"

namespace carom::ui {

/// The match of whichever game a replay or save is of.
io::Result<std::unique_ptr<Match>> open_match(Context& context, const Games& games, const io::Source& source,
                                              Opened purpose);

/// The challenge of a game that has `runs`, for the UTC day of `now`. It depends on nothing else.
Launch daily_launch(const GameEntry& game, std::int64_t now);
std::unique_ptr<Match> daily_match(Context& context, const GameEntry& game);
/// What that challenge is compared with.
io::Course daily_course(const GameEntry& game, std::int64_t now);

}  // namespace carom::ui
