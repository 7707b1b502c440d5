#pragma once

#include <cstdint>

#include "games/breakout/rules/events.hpp"
#include "games/breakout/rules/state.hpp"

namespace carom::breakout {

/// Replaces the bricks with those of the current level.
void build_bricks(State& state);

/// Puts a plain brick in the place of a broken one, drawn by chance among those that are free.
void fill_a_gap(State& state, Events& events);

enum class Strike : std::uint8_t {
    resisted,
    damaged,  ///< Or broke.
    pierced,  ///< An energy ball broke it and flies straight on.
};

/// What a ball's touch at `position` does to a brick. The brick may have broken earlier in this instant.
Strike strike_with_ball(State& state, int brick, Vec2 position, Events& events);

void strike_with_shot(State& state, int brick, Vec2 position, Events& events);

/// Sets off the bombs and heals the bricks whose time has come.
void keep_appointments(State& state, Events& events);

/// The area whose bricks are the neighbours of one at `box`, to a bomb.
Aabb neighbourhood(const Aabb& box, const Grid& grid);

/// Whether the blast of an explosive brick at `from` reaches one at `to`.
bool blast_reaches(const Aabb& from, const Aabb& to, const BrickRules& rules);

/// Adds points, scaled by the rules' factor, to the score and returns what was added.
int award(View& view, std::int64_t points);

}  // namespace carom::breakout
