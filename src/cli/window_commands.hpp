#pragma once

#include "command/command.hpp"
#include "core/label.hpp"

namespace carom::cli {

/// `carom [FILE]`, which runs when no subcommand is given.
Command add_open(CLI::App& app);
Command add_play(CLI::App& app);
Command add_screenshot(CLI::App& app);

/// Adds --size and --lang. The variables hold the defaults, and must outlive the parsing.
void add_picture_options(CLI::App& parser, int& width, int& height, Language& language);

}  // namespace carom::cli
