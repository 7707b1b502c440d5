#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace carom {

enum class Outcome : std::uint8_t { playing, won, lost };

enum class PilotKind : std::uint8_t {
    expert,  ///< Plays as well as it can, within a player's limits.
    casual,  ///< Plays with a person's delay and error.
    idle,    ///< Only launches.
};

inline constexpr std::array<std::string_view, 3> pilot_names{"expert", "casual", "idle"};

/// A simulation that is a plain value: a copy is a complete snapshot, and equal inputs give equal hashes.
/// `revision` rises whenever a change to the rules changes a hash.
template <class G>
concept Game = std::copyable<G> && std::copyable<typename G::View> &&
               requires(G& game, const G& fixed, const typename G::Input& input, typename G::Events& events) {
                   { G::revision } -> std::convertible_to<int>;
                   { G::ticks_per_second } -> std::convertible_to<int>;
                   game.step(input, events);
                   { fixed.view() } -> std::convertible_to<typename G::View>;
                   { fixed.outcome() } -> std::same_as<Outcome>;
                   { fixed.hash() } -> std::same_as<std::uint64_t>;
               };

/// A game's events are a list, or else have an `append` of their own.
template <class Events>
void append_events(Events& events, const Events& more) {
    if constexpr (requires { events.append(more); }) {
        events.append(more);
    } else {
        events.insert(events.end(), more.begin(), more.end());
    }
}

/// Decides one tick's input from what a player would see.
template <class P, class G>
concept PilotOf = Game<G> && requires(P& pilot, const typename G::View& view) {
    { pilot.steer(view) } -> std::same_as<typename G::Input>;
};

}  // namespace carom
