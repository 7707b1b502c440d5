#include "games/topple/format/unlocks.hpp"

#include <string>

#include <fmt/format.h>

namespace carom::topple {
namespace {

std::string perk_count_name(Perk perk) {
    return fmt::format("topple/perk/{}", name_of(perk));
}

}  // namespace

const std::array<Unlock, perk_count>& unlocks() {
    using enum Perk;
    using enum Feat;
    // Ten are open at first, which leaves three to choose from at a run's eighth offer.
    static constexpr std::array<Unlock, perk_count> all{{
        {wrecking_ball},
        {heavy_ball},
        {twins},
        {fireball},
        {lightning},
        {magnet},
        {wide_tray},
        {safety_net},
        {cannon},
        {sapper},
        {time_bomb, cleared, 1},
        {moon, bosses, 1},
        {sight, medals, 5},
        {big_ball, cleared, 6},
        {hydra, chain, 20},
        {slingshot, medals, 10},
        {frostbite, cleared, 9},
        {revenge, bosses, 2},
        {mirror, cleared, 12},
        {shrapnel, medals, 16},
        {glue, cleared, 15},
        {drill, bosses, 3},
        {rockfall, medals, 22},
        {second_wind, cleared, 18},
        {avalanche, chain, 30},
        {glassworks, medals, 28},
        {gutters, cleared, 21},
        {powder_keg, bosses, 4},
        {ricochet, cleared, 24},
        {midas, medals, 34},
        {all_in, win, 1},
        {tractor, cleared, 27},
        {sweet_spot, medals, 40},
        {gale, cleared, 30},
        {fission, bosses, 5},
        {hoarder, medals, 47},
        {parachute, cleared, 33},
        {vortex, medals, 55},
        {seeker, cleared, 36},
        {pawnshop, bosses, 6},
    }};
    return all;
}

int done_of(Feat feat, const Totals& totals) {
    switch (feat) {
        case Feat::cleared: return totals.cleared;
        case Feat::medals: return totals.medals;
        case Feat::bosses: return totals.bosses;
        case Feat::chain: return totals.chain;
        case Feat::win: return totals.wins;
        case Feat::none: break;
    }
    return 0;
}

PerkSet open_perks(const io::Progress& progress) {
    const Totals totals = totals_of(progress);
    PerkSet open = 0;
    for (const Unlock& unlock : unlocks()) {
        if (done_of(unlock.feat, totals) >= unlock.needed || progress.count(perk_count_name(unlock.perk)) > 0)
            open |= bit_of(unlock.perk);
    }
    return open;
}

void note_unlocks(io::Progress& progress) {
    for (const Perk perk : perks_in(open_perks(progress))) progress.raise(perk_count_name(perk), 1);
}

std::vector<Perk> perks_in(PerkSet perks) {
    std::vector<Perk> list;
    for (const Unlock& unlock : unlocks()) {
        if ((perks & bit_of(unlock.perk)) != 0) list.push_back(unlock.perk);
    }
    return list;
}

std::optional<Unlock> next_unlock(const io::Progress& progress) {
    const Totals totals = totals_of(progress);
    const PerkSet open = open_perks(progress);
    const auto share_of = [&](const Unlock& unlock) {
        // A long chain is luck, however near the last one came, so it is proposed last.
        if (unlock.feat == Feat::chain) return -1.0f;
        return static_cast<float>(done_of(unlock.feat, totals)) / static_cast<float>(unlock.needed);
    };
    std::optional<Unlock> nearest;
    for (const Unlock& unlock : unlocks()) {
        if ((open & bit_of(unlock.perk)) != 0) continue;
        if (!nearest || share_of(unlock) > share_of(*nearest)) nearest = unlock;
    }
    return nearest;
}

}  // namespace carom::topple
