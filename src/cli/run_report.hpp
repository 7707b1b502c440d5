#pragma once

#include <cstdint>

#include "games/balance/rules/game.hpp"
#include "games/breakout/rules/game.hpp"

namespace carom::cli {

/// Prints how a run went, as a table or as one line of JSON.
void print_run(const breakout::Game& game, std::int64_t ticks, bool json);
void print_run(const balance::Game& game, std::int64_t ticks, bool json);

}  // namespace carom::cli
