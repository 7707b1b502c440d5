#pragma once

#include "games/balance/rules/pack.hpp"
#include "io/field.hpp"

namespace carom::balance {

/// Reads the five tuning values from a table, taking those that it lacks from `inherited`.
Tuning read_balance_tuning(const io::Field& table, const Tuning& inherited);

/// Reads all that a stage and Endless have in common, which is everything but the time to last.
Stage read_balance_stage(const io::Field& table, const Tuning& inherited);

}  // namespace carom::balance
