#pragma once

#include <array>
#include <string_view>

namespace carom::sandbox {

/// The scenes of `data/sandbox`, as the gallery lists them. `--level` counts them, so new ones go at the end.
inline constexpr auto gallery_order = std::to_array<std::string_view>(
    {"playground", "beam",     "bridge",    "car",         "cradle",      "crowd",    "dominoes",
     "galton",     "gas",      "pendulum",  "projectiles", "pyramid",     "race",     "shower",
     "springs",    "buoyancy", "gears",     "pulleys",     "suspension",  "breaking", "conveyors",
     "one-way",    "outlines", "billiards", "upright",     "speed-limit", "groups",   "mixing"});

}  // namespace carom::sandbox
