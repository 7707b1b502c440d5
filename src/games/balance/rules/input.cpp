#include "games/balance/rules/input.hpp"

#include <algorithm>
#include <cmath>

namespace carom::balance {
namespace {

/// Rises in a straight line from 0 at the edge of the dead zone to full tilt at `reach`.
Input beyond_dead_zone(float amount, float dead_zone, float reach) {
    const float share = (std::abs(amount) - dead_zone) / (reach - dead_zone);
    if (!(share > 0.0f)) return {};
    const float tilt = std::copysign(std::min(share, 1.0f), amount) * Input::full_tilt;
    return {.tilt = static_cast<std::int16_t>(std::lround(tilt))};
}

}  // namespace

Input Input::pointer(float offset) {
    return beyond_dead_zone(offset, pointer_dead_zone, pointer_reach);
}

Input Input::touch(float offset) {
    return {.tilt = pointer(offset).tilt, .steering = Steering::touch};
}

Input Input::stick(float deflection) {
    return beyond_dead_zone(deflection, 0.0f, 1.0f);
}

Input Input::device_tilt(float roll) {
    // A hand trembles by about a degree, and a screen is hard to read past 25 degrees.
    return beyond_dead_zone(roll, 0.02f, 0.44f);
}

Input Input::keys(int way) {
    return {.tilt = static_cast<std::int16_t>(std::clamp(way, -1, 1) * full_tilt),
            .steering = Steering::keys};
}

float pointer_offset_for(float share) {
    if (share == 0.0f) return 0.0f;
    return std::copysign(pointer_dead_zone, share) + share * (pointer_reach - pointer_dead_zone);
}

}  // namespace carom::balance
