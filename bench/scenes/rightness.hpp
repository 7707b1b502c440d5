#pragma once

// How far from right a run ends. Each figure comes from the samples alone, and so is the same test for every
// engine.

#include "scenes/scene.hpp"

namespace carom::bench {

/// Something that a perfect engine would leave at 0.
struct Flaw {
    const char* name;
    double (*measure)(const Scene&, const Run&);
};

/// How far the bodies that cannot bounce end below where they began, on average.
extern const Flaw sag;
/// The deepest overlap of each dynamic body with any other, on average.
extern const Flaw overlap;
/// That of the joint that is open furthest.
extern const Flaw opening;
/// Of bodies that weigh alike, with no gravity.
extern const Flaw energy_error;
/// How far a cast ends from where it should, on average. The shapes are circles and boxes.
extern const Flaw cast_error;

/// In metres.
float opening_of(const Scene& scene, const Hinge& hinge, const Frame& frame);

}  // namespace carom::bench
