#pragma once

/// How the building stands, takes damage and comes down.

#include <cstddef>
#include <vector>

#include "games/topple/rules/tick.hpp"

namespace carom::topple {

/// Makes a fresh world of the view's level.
void raise_building(Tick& tick);

/// Before the world steps: motors, fuses and fire.
void run_building(Tick& tick);
/// After it has stepped: poses, joints that gave way, and what has passed the line or left the field.
void follow_building(Tick& tick);
/// Of two pieces, or of one and a wall.
void follow_collisions(Tick& tick, const std::vector<ImpactEvent>& impacts);

/// Whether a piece may take a hit now. If so it is then safe for a moment, so that one push is one hit.
bool takes_hit(Tick& tick, std::size_t piece);
/// Wears the bolt that holds a piece or, if it has none, the piece itself.
void damage_piece(Tick& tick, std::size_t piece, int hits, Vec2 point);
void damage_joint(Tick& tick, std::size_t joint, int hits, Vec2 point);
/// A hit by something that is no body of the world. The impulse is cut to what moves the piece at 8 m/s.
void strike_piece(Tick& tick, std::size_t piece, Vec2 point, Vec2 impulse, int hits = 1);
/// Jolts what stands on a shelf that was struck at `point`.
void knock_shelf(Tick& tick, std::size_t shelf, Vec2 point);
/// Wears each line that a path from `from` to `to` crosses.
void cut_lines(Tick& tick, Vec2 from, Vec2 to);
void blast(Tick& tick, Vec2 centre, float radius);
/// Its mass stays, so that a seesaw or a mobile does not tip.
void change_material(Tick& tick, std::size_t piece, Material material);
void set_alight(Tick& tick, std::size_t piece);
/// Takes a piece out of the world, with its joints.
void remove_piece(Tick& tick, std::size_t piece);

struct NearPiece {
    std::size_t place = 0;
    Vec2 point;  ///< Its nearest to what was asked about.
    float distance = 0;
};

/// Nearest first.
std::vector<NearPiece> pieces_near(const Tick& tick, Vec2 point, float distance,
                                   std::uint32_t mask = category::building);

}  // namespace carom::topple
