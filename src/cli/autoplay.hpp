#pragma once

#include "command/command.hpp"

namespace carom::cli {

Command add_autoplay(CLI::App& app);

}  // namespace carom::cli
