#pragma once

#include <functional>

#include <CLI/CLI.hpp>

#include "io/problem.hpp"

namespace carom::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_bad_input = 1;
inline constexpr int exit_wrong_usage = 2;

/// A subcommand: its part of the parser, and what to run if it was the one given.
struct Command {
    CLI::App* parser;
    std::function<int()> run;  ///< Returns the exit code.
};

/// Prints the problem to stderr and returns `exit_bad_input`.
int report(const io::Problem& problem);

/// Refuses an output that is the same file as an input, under whatever name.
io::Result<void> check_distinct(const std::string& input, const std::string& output);

/// Accepts a finite number from `low` to `high`. CLI11's own range lets NaN through.
CLI::Validator number_between(double low, double high);

}  // namespace carom::cli
