#pragma once

/// Which perks a player's runs may offer.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/topple/format/progress.hpp"
#include "games/topple/rules/perks.hpp"

namespace carom::topple {

enum class Feat : std::uint8_t { none, cleared, medals, bosses, chain, win };

struct Unlock {
    Perk perk = Perk::wrecking_ball;
    Feat feat = Feat::none;
    int needed = 0;
};

/// Each perk once, in about the order in which play opens them.
const std::array<Unlock, perk_count>& unlocks();
/// How much of a feat has been done.
int done_of(Feat feat, const Totals& totals);

PerkSet open_perks(const io::Progress& progress);
/// Notes each perk that has been earned, so that it stays open under any later release's conditions.
void note_unlocks(io::Progress& progress);
/// In the order of `unlocks`.
std::vector<Perk> perks_in(PerkSet perks);
/// The locked perk that is nearest to being earned.
std::optional<Unlock> next_unlock(const io::Progress& progress);

}  // namespace carom::topple
