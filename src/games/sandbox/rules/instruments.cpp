#include "games/sandbox/rules/instruments.hpp"

#include <algorithm>

#include "games/sandbox/rules/game.hpp"

namespace carom::sandbox {
namespace {

std::optional<Passage> passage_between(const Reading& before, const Reading& after, Vec2 foot, Vec2 beam) {
    for (const BodyReading& to : after.bodies) {
        const BodyReading* from = before.find(to.serial);
        if (from == nullptr) continue;
        const float side_before = cross(beam, from->centre - foot);
        const float side_after = cross(beam, to.centre - foot);
        if ((side_before < 0.0f) == (side_after < 0.0f)) continue;
        const float share = side_before / (side_before - side_after);
        const float along = dot(mix(from->centre, to.centre, share) - foot, beam);
        if (along >= 0.0f && along <= dot(beam, beam))
            return Passage{mix(before.seconds(), after.seconds(), share),
                           length(mix(from->velocity, to.velocity, share))};
    }
    return std::nullopt;
}

}  // namespace

Instrument new_instrument(Instrument::Kind kind, const Aabb& seen) {
    const Vec2 middle = seen.centre();
    const float size = 0.22f * std::min(seen.size().x, seen.size().y);
    switch (kind) {
        case Instrument::Kind::ruler:
            return {kind, {{middle - Vec2{size, size}}, {middle + Vec2{size, -size}}}};
        case Instrument::Kind::protractor:
            return {kind, {{middle}, {middle + Vec2{size, 0}}, {middle + direction(pi / 4) * size}}};
        case Instrument::Kind::stopwatch: return {kind, {{middle + Vec2{0, 1.7f * size}}}};
        case Instrument::Kind::light_gate: break;
    }
    return {kind, {{middle - Vec2{0.5f * size, 0.7f * size}}, {middle + Vec2{-0.5f * size, 0.7f * size}}}};
}

Vec2 span_of(const Instrument& instrument, const View& view) {
    return place_of(instrument.marks.at(1), view) - place_of(instrument.marks.at(0), view);
}

float degrees_of(const Instrument& protractor, const View& view) {
    const Vec2 second = place_of(protractor.marks.at(2), view) - place_of(protractor.marks.at(0), view);
    return angle_of(unrotated(second, normalized(span_of(protractor, view)))) * (180 / pi);
}

std::optional<Passage> last_passage(const Instrument& gate, const View& view, const Readings& readings,
                                    int now) {
    const Vec2 foot = place_of(gate.marks.at(0), view);
    const Vec2 beam = span_of(gate, view);
    const Reading* after = nullptr;
    for (auto reading = readings.rend() - (now - readings.front().moment + 1); reading != readings.rend();
         ++reading) {
        if (!reading->bodies.empty()) {
            // What the player has moved by hand has passed nothing.
            const auto passage = after != nullptr && !after->disturbed
                                     ? passage_between(*reading, *after, foot, beam)
                                     : std::nullopt;
            if (passage) return passage;
            after = &*reading;
        }
        if (reading->cut) break;
    }
    return std::nullopt;
}

void Stopwatch::press(int now) {
    if (is_running(now)) {
        stopped_ = now;
    } else {
        started_ = now;
        stopped_.reset();
    }
}

float Stopwatch::seconds(const Lab& lab, const View& view, const Readings& readings, int now) const {
    if (started_)
        return static_cast<float>(std::clamp(now, *started_, stopped_.value_or(std::max(now, *started_))) -
                                  *started_) /
               Game::ticks_per_second;
    std::vector<std::optional<Passage>> passages;
    for (const Instrument& instrument : lab.instruments) {
        if (instrument.kind == Instrument::Kind::light_gate && passages.size() < 2)
            passages.push_back(last_passage(instrument, view, readings, now));
    }
    if (passages.size() < 2 || !passages[0]) return 0.0f;
    const bool has_stopped = passages[1] && passages[1]->seconds >= passages[0]->seconds;
    return (has_stopped ? passages[1]->seconds : static_cast<float>(now) / Game::ticks_per_second) -
           passages[0]->seconds;
}

}  // namespace carom::sandbox
