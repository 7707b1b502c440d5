#pragma once

/// What the instruments read.

#include <optional>
#include <vector>

#include "games/sandbox/rules/readings.hpp"

namespace carom::sandbox {

/// A new one, of a size to suit the part of the scene that is in sight.
Instrument new_instrument(Instrument::Kind kind, const Aabb& seen);

/// Between the first two marks: of a ruler, or of a gate's beam.
Vec2 span_of(const Instrument& instrument, const View& view);

/// From a protractor's first arm to its second, anticlockwise, from -180 to 180.
float degrees_of(const Instrument& protractor, const View& view);

/// The centre of a body crossed a light gate's beam. Time and speed are of that instant, between two ticks.
struct Passage {
    float seconds = 0.0f;
    float speed = 0.0f;
};

/// The last one up to the moment `now`.
std::optional<Passage> last_passage(const Instrument& gate, const View& view, const Readings& readings,
                                    int now);

/// A stopwatch runs by the scene's time. Until it is pressed, the first light gate starts it and the second
/// stops it.
class Stopwatch {
public:
    /// Starts it from zero, or stops it.
    void press(int now);
    bool is_running(int now) const { return started_ && now >= *started_ && (!stopped_ || now < *stopped_); }
    float seconds(const Lab& lab, const View& view, const Readings& readings, int now) const;

private:
    std::optional<int> started_;
    std::optional<int> stopped_;
};

}  // namespace carom::sandbox
