#pragma once

#include "games/topple/rules/state_fields.hpp"
#include "io/archive.hpp"

namespace carom::topple {

void fields(io::Archive& archive, Setup& setup);
/// Those of a setup but its levels and their fingerprint.
void choice_fields(io::Archive& archive, Setup& setup);

}  // namespace carom::topple
