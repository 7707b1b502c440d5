#pragma once

#include "command/command.hpp"

namespace carom::cli {

/// `carom replay export`, as a subcommand of `replay`.
Command add_export(CLI::App& replay);

}  // namespace carom::cli
