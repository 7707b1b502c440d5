#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

namespace carom::testing {

/// Things that a user has made or earned, each with how far it has come: a score, a run's ticks, or just 1.
using Belongings = std::map<std::string, std::int64_t>;

inline void note(Belongings& all, const std::string& thing, std::int64_t amount = 1) {
    all[thing] = std::max(all[thing], amount);
}

/// The first of `owed` that `found` lacks or has less of; empty if there is none.
inline std::string first_lost(const Belongings& owed, const Belongings& found) {
    for (const auto& [thing, amount] : owed) {
        if (!found.contains(thing) || found.at(thing) < amount) return thing;
    }
    return "";
}

}  // namespace carom::testing
