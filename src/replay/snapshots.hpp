#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>

#include "core/game.hpp"

namespace carom::replay {

/// Copies of a game by tick: close together near the latest, and ever further apart toward the first.
template <Game G>
class Snapshots {
public:
    void add(std::int64_t tick, const G& game) {
        constexpr std::size_t most = 24;
        games_.insert_or_assign(tick, game);
        if (games_.size() <= most) return;
        const auto gap_for_its_age = [&](auto each) {
            return static_cast<double>(std::next(each)->first - std::prev(each)->first) /
                   static_cast<double>(tick - each->first);
        };
        auto least = std::next(games_.begin());
        for (auto each = least; each->first != tick; ++each) {
            if (gap_for_its_age(each) < gap_for_its_age(least)) least = each;
        }
        games_.erase(least);
    }

    void forget_after(std::int64_t tick) { games_.erase(games_.upper_bound(tick), games_.end()); }
    std::int64_t first_tick() const { return games_.begin()->first; }
    std::int64_t last_tick() const { return games_.rbegin()->first; }
    const G& last() const { return games_.rbegin()->second; }

private:
    std::map<std::int64_t, G> games_;
};

}  // namespace carom::replay
