#pragma once

namespace carom::replay {

/// Turns the uneven time between frames into whole ticks of a fixed length.
class TickClock {
public:
    /// No frame counts for longer, so a stall slows the game and leaves no backlog.
    static constexpr double longest_frame_seconds = 0.05;

    explicit TickClock(int ticks_per_second) : ticks_per_second_(ticks_per_second) {}

    /// The number of ticks to run for a frame. `speed` changes how many run, never their length.
    int advance(double frame_seconds, double speed = 1.0);

    /// How far the picture should lie from the last tick but one toward the last, from 0 to 1.
    float blend() const { return static_cast<float>(owed_ticks_); }

private:
    int ticks_per_second_;
    double owed_ticks_ = 0.0;
};

}  // namespace carom::replay
