#pragma once

// Small worlds that use every feature of the engine, and changes to make to them. Each follows from its seed
// alone, on every platform.

#include <cstdint>

#include <carom/world.hpp>

namespace carom::bench {

/// As it is made, before any step.
World random_world(std::uint64_t seed);

/// Makes one change through the API, to any world. The engine may refuse it.
void edit_at_random(World& world, std::uint64_t seed);

/// Takes so many steps, with a change before one in eight of them.
void play_at_random(World& world, std::uint64_t seed, int steps);

/// A random world after up to 150 steps of play. Three in four have changes that wait for the next step.
World random_moment(std::uint64_t seed);

}  // namespace carom::bench
