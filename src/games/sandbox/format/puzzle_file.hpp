#pragma once

/// The table `puzzle` of a scene file.

#include "games/sandbox/rules/scene.hpp"
#include "io/field.hpp"

namespace carom::sandbox {

/// Its goals name bodies among `parts`.
Puzzle read_puzzle(const io::Field& table, const Assembly& parts);
io::Node puzzle_node(const Puzzle& puzzle);

}  // namespace carom::sandbox
