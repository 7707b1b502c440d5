#pragma once

#include "command/command.hpp"

namespace carom::cli {

/// `carom levels check` and `carom levels convert`.
Command add_levels(CLI::App& app);

}  // namespace carom::cli
