#pragma once

#include <string_view>

#include "games/balance/rules/pack.hpp"
#include "io/problem.hpp"
#include "io/source.hpp"

namespace carom::balance {

/// Where the built-in packs are embedded, and the one that is played when none is named.
inline constexpr std::string_view balance_folder = "balance/";
inline constexpr std::string_view default_balance_pack = "stages";

/// Reads a "carom-balance" file. A pack without an Endless or without themes gets those of the default pack.
io::Result<Pack> read_pack(const io::Source& source);

}  // namespace carom::balance
