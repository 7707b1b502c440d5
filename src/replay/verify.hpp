#pragma once

#include <cstdint>

#include "games/balance/rules/game.hpp"
#include "games/breakout/rules/game.hpp"
#include "io/source.hpp"

namespace carom::replay {

/// A game at the tick of its outcome or, without one, at the end of its recording.
template <Game G>
struct Verified {
    G game;
    std::int64_t ticks = 0;
};

/// Plays a replay's inputs again. It fails unless the file is whole, was recorded under today's rules, and
/// the game gives its hashes, its viewing track and its score.
template <Game G>
io::Result<Verified<G>> verify(const io::Source& replay);

extern template io::Result<Verified<breakout::Game>> verify(const io::Source&);
extern template io::Result<Verified<balance::Game>> verify(const io::Source&);

}  // namespace carom::replay
