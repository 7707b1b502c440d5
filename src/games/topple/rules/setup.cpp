#include "games/topple/rules/setup.hpp"

#include <utility>

#include "core/random.hpp"

namespace carom::topple {

Setup setup_for(std::shared_ptr<const Levels> levels, std::optional<int> single, std::uint64_t seed) {
    Hasher fingerprint;
    for (int place = 0; place < std::ssize(*levels); ++place) {
        if (single.value_or(place) == place) fingerprint.add(hash_of((*levels)[place]));
    }
    return {.levels = std::move(levels), .single = single, .seed = seed, .fingerprint = fingerprint.value()};
}

Setup setup_for(const Level& level, std::uint64_t seed) {
    return setup_for(std::make_shared<const Levels>(1, level), 0, seed);
}

std::vector<int> route_of(const Setup& setup) {
    if (setup.single) return {*setup.single};
    const Levels& levels = *setup.levels;
    Random random(setup.seed);
    std::vector<int> route;
    for (int stage = 0; stage < levels_in_run; ++stage) {
        const bool boss = stage % 3 == 2;
        std::vector<int> places;
        for (int place = 0; place < std::ssize(levels); ++place) {
            if (levels[place].tier == stage / 3 + 1 && levels[place].boss == boss) places.push_back(place);
        }
        // A tier's levels rise too, so its first comes from the earlier half and its second from the later.
        const auto half = static_cast<std::ptrdiff_t>(places.size() / 2);
        if (!boss && half > 0) {
            places = stage % 3 == 0 ? std::vector(places.begin(), places.begin() + half)
                                    : std::vector(places.begin() + half, places.end());
        }
        if (places.empty()) continue;
        const int drawn = places[random.below(static_cast<int>(places.size()))];
        route.push_back(stage == 0 && setup.teaches ? 0 : drawn);
    }
    return route;
}

}  // namespace carom::topple
