#pragma once

#include "state/step.hpp"

namespace carom::detail {

// pair_list.cpp
/// Voids a shape's pairs, which the next step finds afresh.
void unpair(State& state, Index shape);
/// Deals with what the API changed since the last step.
void apply_edits(const Step& step);
/// Appends a pair for each of `scratch.keys` whose shapes may meet.
void add_pairs(const Step& step);
/// Reports that a pair began or ceased to touch.
void report_touch(State& state, Pair& pair, bool touching, Vec2 point = {}, Vec2 normal = {},
                  float speed = 0.0f);
/// Closes the holes in the pairs and sorts them, from time to time.
void tidy_pairs(const Step& step);

// piece_touches.cpp
/// Counts a pair of pieces that began or ceased to touch. Returns whether their whole shapes began to.
bool count_piece_touch(State& state, const Pair& pair);
/// Reports the shapes whose pieces have all parted. It waits for the end of the step, since one piece may
/// part before the next is touched.
void end_piece_touches(State& state);

// broad_phase.cpp
/// Launches the bodies, fits their boxes to the coming step and adds the pairs that now overlap.
void find_pairs(const Step& step);
/// Grows a body's boxes to hold its path from time `from` on, and adds the pairs that this brings.
void cover_path(const Step& step, Index body, float from);

// narrow_phase.cpp
/// Finds each pair's manifold and decides what the solver holds. Wakes what is touched.
void classify_pairs(const Step& step);

}  // namespace carom::detail
