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
    // Ten are open at first, which leaves three to choose from at a run's eighth offer. Feats
    // come quickly at first and then seldom, so those that ask only for runs lie ever closer together.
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
        {sight, runs, 2},
        {big_ball, cleared, 8},
        {slingshot, medals, 12},
        {hydra, chain, 25},
        {frostbite, runs, 4},
        {mirror, cleared, 13},
        {shrapnel, medals, 20},
        {revenge, bosses, 3},
        {glue, runs, 6},
        {drill, cleared, 18},
        {rockfall, medals, 30},
        {all_in, win, 1},
        {second_wind, runs, 8},
        {glassworks, medals, 40},
        {gutters, cleared, 23},
        {powder_keg, runs, 10},
        {midas, medals, 52},
        {ricochet, runs, 11},
        {tractor, cleared, 29},
        {sweet_spot, runs, 12},
        {avalanche, chain, 40},
        {gale, runs, 13},
        {hoarder, medals, 68},
        {parachute, runs, 14},
        {fission, bosses, 6},
        {vortex, runs, 15},
        {seeker, cleared, 36},
        {pawnshop, medals, 90},
    }};
    return all;
}

int done_of(Feat feat, const Totals& totals) {
    switch (feat) {
        case Feat::cleared: return totals.cleared;
        case Feat::medals: return totals.medals;
        case Feat::bosses: return totals.bosses;
        case Feat::chain: return totals.chain;
        case Feat::runs: return totals.runs;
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
