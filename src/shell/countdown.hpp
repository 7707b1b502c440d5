#pragma once

#include "ui/context.hpp"

namespace carom::ui {

/// Three beats in which the field shows and nothing moves, so that a player can find the ball.
class Countdown {
public:
    explicit Countdown(int ticks_per_second) : ticks_per_second_(ticks_per_second) {}

    /// With no seconds it stops.
    void start(float seconds);
    /// Spends as many of `ticks` as it still needs, sounding each beat, and returns the rest.
    int spend(Context& context, int ticks);

    bool running() const { return ticks_left_ > 0; }
    float seconds_left() const {
        return static_cast<float>(ticks_left_) / static_cast<float>(ticks_per_second_);
    }
    void draw(Context& context) const;

private:
    int ticks_per_second_;
    int ticks_per_beat_ = 0;
    int ticks_left_ = 0;
};

}  // namespace carom::ui
