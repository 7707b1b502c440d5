#pragma once

/// What perks do at each turn of the game. Those that only change a size or a count are read where it is
/// used.

#include <cstddef>

#include "games/topple/rules/tick.hpp"

namespace carom::topple {

void take_perk(Tick& tick, Perk perk);
void perks_on_level_start(Tick& tick);
/// Once a tick, while a ball is in flight.
void perks_in_flight(Tick& tick);
/// Turns a ball in flight. Returns the share of its full speed that it may have.
float perks_steer(Tick& tick, std::size_t ball);
void perks_on_return(Tick& tick, Ball& ball, float seat);
void perks_on_bounce(Tick& tick, Ball& ball, Vec2 point);
/// Returns for how many hits it counts.
int perks_on_strike(Tick& tick, std::size_t ball, std::size_t piece, Vec2 point);
void perks_on_break(Tick& tick, const Piece& piece);
void perks_on_blast(Tick& tick, Vec2 centre);
void perks_on_fall(Tick& tick, const Piece& piece);
/// While the cargo is still on the tray.
void perks_on_bank(Tick& tick);
void perks_on_lost_life(Tick& tick);
/// Whether the floor turns back a ball that has reached it.
bool perks_save(Tick& tick, const Ball& ball);

bool glue_holds(const View& view, float seat);
bool avalanche_wears(const View& view, const ImpactEvent& impact);

}  // namespace carom::topple
