#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace carom::replay {

/// The outline of a run whose inputs would make its link too long: where its player's piece was now and then,
/// and what the score was. That is enough to race it.
struct Trace {
    static constexpr int place_steps = 63;
    static constexpr int places_a_score = 8;

    int interval_ticks = 1;
    std::vector<int> places;           ///< From tick 0 on, each from 0 at the left to `place_steps`.
    std::vector<std::int64_t> scores;  ///< At the first of those ticks, and at every `places_a_score`-th.

    bool empty() const { return places.empty(); }
    /// From 0 to 1. Past the end it is the last.
    float place_at(double tick) const;
    std::int64_t score_at(std::int64_t tick) const;

    std::string pack() const;
    /// Throws a `io::Problem` at a malformed record.
    static Trace unpack(std::string_view record);
};

/// One moment of a run, from which a trace is made.
struct TracePoint {
    float place = 0;  ///< From 0 to 1.
    std::int64_t score = 0;
};

/// The finest trace whose record has at most `most_bytes`, of points that are `interval_ticks` apart.
/// It has at least the first.
Trace trace_within(const std::vector<TracePoint>& points, int interval_ticks, std::size_t most_bytes);

}  // namespace carom::replay
