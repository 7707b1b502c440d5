#pragma once

#include <cstddef>

#include "games/topple/rules/tick.hpp"

namespace carom::topple {

/// A piece has come down or broken.
void score_fall(Tick& tick, std::size_t piece);
/// Ends a chain that has had no fall for a while, or with `at_once` any.
void end_chain(Tick& tick, bool at_once = false);
void bank_cargo(Tick& tick);
/// Awards the medals, and adds the level to the view's results.
void close_level(Tick& tick);

}  // namespace carom::topple
