#pragma once

#include "command/command.hpp"
#include "core/launch.hpp"

namespace carom::cli {

/// Adds --pack, --level, --seed, --pilot and --difficulty. `launch` must outlive the parsing.
void add_launch_options(CLI::App& parser, Launch& launch);

}  // namespace carom::cli
