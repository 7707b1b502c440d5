#pragma once

#include <cstdint>

namespace carom {

/// A seeded generator (SplitMix64, by Steele, Lea and Flood) with its own distributions, since those of
/// the standard library differ between platforms. Draw one number a statement: the order in which
/// arguments are evaluated differs between compilers.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t bits();
    /// Uniform in [0, 1).
    float unit();
    /// Uniform from `low` to `high`.
    float between(float low, float high);
    /// Uniform among 0 to `count` - 1. `count` must be positive.
    int below(int count);
    /// True with the given probability.
    bool chance(float probability);
    /// Bell-shaped, with mean 0 and deviation 1, and never beyond 3.5.
    float bell();

    /// The whole state, for hashing and saving: `Random(r.state())` continues as `r` would.
    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

}  // namespace carom
