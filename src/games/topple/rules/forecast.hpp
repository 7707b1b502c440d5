#pragma once

/// Where a ball will go, as far as a player could tell by looking.

#include <cstddef>
#include <optional>
#include <vector>

#include "games/topple/rules/view.hpp"

namespace carom::topple {

struct Flight {
    std::vector<Vec2> path;  ///< The start, each bounce off a wall or the ceiling, and the end.
    float distance = 0;
    std::optional<std::size_t> piece;  ///< That it ends on. Otherwise it ends at the height of the tray.
    std::vector<std::size_t> lines;    ///< The joints that it crosses and would wear.
};

/// Follows a ball's centre past the walls until it meets a piece or comes down to the tray.
Flight flight_from(const View& view, Vec2 start, Vec2 heading);

/// What the sight perk shows: the flight of each falling ball that has a clear way down.
std::vector<Flight> sighted_flights(const View& view);

/// Where a path from `from` to `to` crosses a joint, if that is a whole line which hits can wear.
std::optional<Vec2> crossing_of(const View& view, std::size_t joint, Vec2 from, Vec2 to);

/// `heading`, turned toward `goal` by `most` radians or less.
Vec2 turned_toward(Vec2 heading, Vec2 goal, float most);

/// How a ball leaves the tray, from a seat between -1 at its left end and 1 at its right.
Vec2 rebound_heading(float seat);

}  // namespace carom::topple
