#include "replay/tick_clock.hpp"

#include <algorithm>

namespace carom::replay {

int TickClock::advance(double frame_seconds, double speed) {
    owed_ticks_ += std::clamp(frame_seconds, 0.0, longest_frame_seconds) * speed * ticks_per_second_;
    const int ticks = static_cast<int>(owed_ticks_);
    owed_ticks_ -= ticks;
    return ticks;
}

}  // namespace carom::replay
