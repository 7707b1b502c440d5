#include "replay/trace.hpp"

#include <algorithm>
#include <cmath>

#include "io/archive.hpp"
#include "io/container.hpp"

namespace carom::replay {

static constexpr std::size_t most_trace_places = 100'000;

static void fields(io::Archive& archive, Trace& trace) {
    archive("interval", trace.interval_ticks, Bounds{1, 1e8});
    archive.list("places", trace.places, most_trace_places, Bounds{0, Trace::place_steps});
    archive.list("scores", trace.scores, most_trace_places, bounds::large);
    archive.check(!trace.places.empty() && !trace.scores.empty());
}

float Trace::place_at(double tick) const {
    const double at = std::clamp(tick / interval_ticks, 0.0, static_cast<double>(places.size() - 1));
    const auto before = static_cast<std::size_t>(at);
    const auto step = [&](std::size_t i) {
        return static_cast<float>(places[std::min(i, places.size() - 1)]);
    };
    return mix(step(before), step(before + 1), static_cast<float>(at - std::floor(at))) / place_steps;
}

std::int64_t Trace::score_at(std::int64_t tick) const {
    return scores[std::min<std::size_t>(tick / interval_ticks / places_a_score, scores.size() - 1)];
}

std::string Trace::pack() const {
    io::Archive archive;
    archive.write("trace", *this);
    return pack_record(io::Tag::trace, archive.bytes());
}

Trace Trace::unpack(std::string_view record) {
    Trace trace;
    io::Archive(unpack_record(record, io::Tag::trace, 16 * most_trace_places))("trace", trace);
    return trace;
}

Trace trace_within(const std::vector<TracePoint>& points, int interval_ticks, std::size_t most_bytes) {
    for (std::size_t stride = 1 + points.size() / most_trace_places;; stride += 1 + stride / 4) {
        Trace trace{.interval_ticks = interval_ticks * static_cast<int>(stride)};
        for (std::size_t i = 0; i < points.size(); i += stride) {
            if (trace.places.size() % Trace::places_a_score == 0) trace.scores.push_back(points[i].score);
            trace.places.push_back(
                static_cast<int>(std::lround(std::clamp(points[i].place, 0.0f, 1.0f) * Trace::place_steps)));
        }
        if (stride >= points.size() || trace.pack().size() <= most_bytes) return trace;
    }
}

}  // namespace carom::replay
