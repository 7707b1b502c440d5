#pragma once

#include "world/advance.hpp"

namespace carom::detail {

/// Frees what a world's arrays have long had to spare. It is for the start of a step, and changes no result.
void give_back_room(State& state, Workspace& workspace);

}  // namespace carom::detail
