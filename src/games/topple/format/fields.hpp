#pragma once

#include "games/topple/rules/state_fields.hpp"
#include "io/archive.hpp"

namespace carom::topple {

void fields(io::Archive& archive, Setup& setup);

}  // namespace carom::topple
