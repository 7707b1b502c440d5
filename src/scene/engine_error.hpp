#pragma once

/// The engine's refusals, which speak to programmers, in words for a player.

#include <carom/result.hpp>

#include "core/message.hpp"

namespace carom::scene {

/// What is at fault and what it must be, as "its radius must be from 0.0001 to 1e6".
Message describe(const Error& error);

/// The second half alone, to follow the key that an author typed.
Message requirement_of(const Error& error);

}  // namespace carom::scene
