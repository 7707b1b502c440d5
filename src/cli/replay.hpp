#pragma once

#include "command/command.hpp"

namespace carom::cli {

Command add_replay(CLI::App& app);

}  // namespace carom::cli
