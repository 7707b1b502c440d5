#include "games/balance/rules/tuning.hpp"

#include <algorithm>
#include <cmath>

#include <carom/math.hpp>

namespace carom::balance {

float Dial::at(int notch) const {
    return mix(low, high, static_cast<float>(std::clamp(notch, 0, last_notch)) / last_notch);
}

int Dial::notch_of(float amount) const {
    return static_cast<int>(std::lround(std::clamp((amount - low) / (high - low), 0.0f, 1.0f) * last_notch));
}

Tuning within_range(Tuning tuning) {
    for (const Dial& dial : dials) {
        float& value = tuning.*dial.value;
        value = value >= dial.low ? std::min(value, dial.high) : dial.low;
    }
    return tuning;
}

}  // namespace carom::balance
