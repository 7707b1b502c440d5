#include <algorithm>
#include <cmath>

#include "games/balance/screens/effects.hpp"
#include "ui/jingles.hpp"

namespace carom::ui {
namespace {

using sound::Wave;
using Tones = std::vector<sound::Tone>;

Tones panned(Tones tones, float pan) {
    for (sound::Tone& tone : tones) tone.pan = std::clamp(pan, -0.8f, 0.8f);
    return tones;
}

/// Each overload gives the tones of one kind of event.
struct BalanceSounds {
    const balance::View& view;

    Tones operator()(const balance::Strayed& beep) const {
        // About a whole tone a step. Near the pivot it is barely heard, so that calm play is quiet.
        const auto step = static_cast<float>(beep.step);
        const float share = step * balance::beep_spacing / view.rod.pose.half_length;
        return {{Wave::sine, 262.0f * std::exp2(step / 6.0f), 0.07f, 0.03f + 0.25f * share * share}};
    }
    /// A gust is heard on the side that it comes from.
    Tones operator()(const balance::GustWarned& gust) const {
        return panned({{Wave::reed, 147, 0.12f, 0.16f}, {Wave::reed, 196, 0.2f, 0.16f, 1.0f, 0.0f, 0.13f}},
                      -gust.strength);
    }
    Tones operator()(const balance::GustStruck& gust) const {
        const float force = std::min(std::abs(gust.strength) / 600.0f, 1.0f);
        return panned({{Wave::noise, 500.0f + 900.0f * force, 1.3f, 0.22f + 0.2f * force, 1.8f}},
                      -0.5f * std::copysign(1.0f, gust.strength));
    }
    Tones operator()(const balance::ObstacleWarned&) const { return {{Wave::sine, 1400, 0.4f, 0.1f, 0.5f}}; }
    Tones operator()(const balance::ObstacleLanded&) const {
        return {{Wave::sine, 130, 0.16f, 0.35f, 0.5f}, {Wave::noise, 2500, 0.08f, 0.14f}};
    }
    Tones operator()(const balance::Bumped&) const { return {{Wave::bell, 330, 0.18f, 0.3f, 1.8f}}; }
    Tones operator()(const balance::BallsMet& met) const {
        return {{Wave::bell, 1320, 0.06f, std::min(0.06f + met.speed / 700.0f, 0.3f)}};
    }
    Tones operator()(const balance::RingTaken& ring) const {
        return {{Wave::bell, sound::scale_pitch(523, std::min(ring.count - 1, 11)), 0.4f, 0.3f}};
    }
    Tones operator()(const balance::Ramped&) const { return jingle(Jingle::level); }
    Tones operator()(const balance::Ended& end) const {
        return jingle(end.ending == balance::Ending::lasted ? Jingle::victory : Jingle::defeat);
    }
};

}  // namespace

std::vector<sound::Tone> balance_tones(const balance::Event& event, const balance::View& view) {
    return std::visit(
        [&](const auto& each) {
            Tones tones = BalanceSounds{view}(each);
            for (sound::Tone& tone : tones) tone = sound::in_key(tone);
            if constexpr (requires { each.position; }) {
                return panned(tones, each.position.x / balance::field_centre.x - 1.0f);
            } else {
                return tones;
            }
        },
        event);
}

}  // namespace carom::ui
