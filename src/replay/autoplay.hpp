#pragma once

#include <cstdint>

#include "core/game.hpp"

namespace carom::replay {

/// Lets `pilot` play at full speed until the game ends or `max_seconds` of its time have passed.
/// `step(input, events)` must step `game`. Returns the number of ticks played.
template <Game G, PilotOf<G> Pilot, class Step>
std::int64_t autoplay(const G& game, Pilot& pilot, double max_seconds, const Step& step) {
    const auto max_ticks = static_cast<std::int64_t>(max_seconds * G::ticks_per_second);
    typename G::Events events;
    std::int64_t ticks = 0;
    for (; ticks < max_ticks && game.outcome() == Outcome::playing; ++ticks) {
        events.clear();
        step(pilot.steer(game.view()), events);
    }
    return ticks;
}

template <Game G, PilotOf<G> Pilot>
std::int64_t autoplay(G& game, Pilot& pilot, double max_seconds) {
    return autoplay(game, pilot, max_seconds,
                    [&](const auto& input, auto& events) { game.step(input, events); });
}

}  // namespace carom::replay
