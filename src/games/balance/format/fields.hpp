#pragma once

/// What replays and saves hold. The names are permanent, and enumerators and kinds of event are stored by
/// number, so new ones go last.

#include "games/balance/rules/game.hpp"
#include "io/archive.hpp"

namespace carom::balance {

void fields(io::Archive& archive, Setup& setup);
/// Those of a setup but its pack.
void choice_fields(io::Archive& archive, Setup& setup);
void fields(io::Archive& archive, State& state);
void fields(io::Archive& archive, Input& input);
void fields(io::Archive& archive, Events& events);

}  // namespace carom::balance
