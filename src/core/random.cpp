#include "core/random.hpp"

#include <cassert>
#include <numbers>

#include <carom/math.hpp>

namespace carom {

std::uint64_t Random::bits() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

float Random::unit() {
    return static_cast<float>(bits() >> 40U) * 0x1p-24f;
}

float Random::between(float low, float high) {
    return mix(low, high, unit());
}

int Random::below(int count) {
    assert(count > 0);
    return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
}

bool Random::chance(float probability) {
    return unit() < probability;
}

float Random::bell() {
    // The sum of four uniform numbers has mean 2 and variance 1/3.
    float sum = 0.0f;
    for (int i = 0; i < 4; ++i) sum += unit();
    return (sum - 2.0f) * std::numbers::sqrt3_v<float>;
}

}  // namespace carom
