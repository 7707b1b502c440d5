#pragma once

#include "command/command.hpp"

namespace carom::cli {

Command add_simulate(CLI::App& app);

}  // namespace carom::cli
