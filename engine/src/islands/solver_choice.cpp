// Which solver an island gets, and for how many rounds. It follows from that island alone.

#include "islands/islands.hpp"

namespace carom::detail {
namespace {

/// Each tier halves the substep, which quarters the strain.
constexpr float strain_borne_by(int tier) {
    return tolerance::target_strain * static_cast<float>(1 << (2 * tier));
}

int highest_tier(const Member& island) {
    const Index cost = island.contacts + (island.is(Member::jointed) ? 2 * island.bodies : 0);
    int tier = 0;
    while (tier + 1 < tolerance::tiers && cost <= tolerance::extra_rounds / ((2U << tier) - 1)) ++tier;
    return tier;
}

/// A heap that is being shaken is left to the iterative solver: its strain passes, and with so many contacts
/// changing the direct one is slow.
bool needs_direct_solver(const Member& island) {
    if (island.lasting_strain <= tolerance::direct_strain) return false;
    if (island.is(Member::thin)) return true;
    // With few redundant contacts it is as quick as more rounds would be.
    const bool quick = !is_articulated(island) &&
                       island.contacts <= most(tolerance::landing_contacts, island.anchors + island.bodies);
    // Being direct spreads to all that an island touches, which may be a heap.
    const bool stays =
        island.is(Member::was_direct) && (quick || !island.is(Member::debris) || island.is(Member::jointed));
    return (!island.is(Member::shaken) || stays) &&
           (quick || island.lasting_strain > strain_borne_by(highest_tier(island) + 1));
}

bool suits_direct_solver(const Member& island) {
    const bool tangle = is_tangle(island) && island.contacts > tolerance::max_supports;
    if (island.is(Member::crushing) && island.contacts <= tolerance::slender_contacts &&
        !island.is(Member::in_net) && !tangle)
        return true;
    const bool slender = island.contacts <= tolerance::slender_contacts &&
                         (island.is(Member::thin) || island.contacts < island.anchors + 2 * island.bodies);
    if (island.is(Member::in_net) || island.is(Member::barred) ||
        (island.contacts > tolerance::direct_contacts && !slender))
        return false;
    if (tangle) return needs_direct_solver(island);
    if (is_articulated(island))
        return island.is(Member::was_direct) || needs_direct_solver(island) ||
               (island.strain > tolerance::flattening_strain &&
                island.contacts <= tolerance::direct_contacts) ||
               (island.is(Member::gaping) && island.contacts <= tolerance::max_supports);
    if (island.is(Member::jointed) && (island.contacts <= tolerance::direct_contacts ||
                                       island.contacts <= island.anchors + island.bodies / 4))
        return true;
    // One pass solves a lone body's one contact exactly.
    if (island.contacts + island.bodies < 3) return false;
    // What once needed it may since have fallen in with a heap that does not.
    const bool heap =
        island.is(Member::shaken) && !island.is(Member::thin) && island.contacts > tolerance::max_supports;
    if (needs_direct_solver(island) || (island.is(Member::was_direct) && !heap)) return true;
    const bool wedged =
        island.is(Member::pressed) || (island.is(Member::landing) && !island.is(Member::collapsing));
    return wedged && island.contacts <= tolerance::landing_contacts && !island.is(Member::debris);
}

/// The loads in a heap that is being shaken are brief, and the more of it there is, the less a sink shows.
float felt_strain(const Member& island) {
    if (!island.is(Member::shaken)) return island.lasting_strain;
    const float crowd = 1.0f + static_cast<float>(island.contacts) / tolerance::landing_contacts;
    return island.strain / least(crowd * crowd, tolerance::shaken_leniency);
}

std::uint8_t tier_for(const Member& island) {
    // A net is all strain.
    int tier = island.is(Member::in_net) ? 1 : 0;
    while (tier < highest_tier(island) && island.recent_strain > strain_borne_by(tier)) ++tier;
    return static_cast<std::uint8_t>(tier);
}

}  // namespace

bool is_articulated(const Member& island) {
    return island.links >= tolerance::articulated_bodies && !island.is(Member::mechanism);
}

bool is_tangle(const Member& island) {
    return island.links == tolerance::tangled_links;
}

bool is_rubble(const Member& island) {
    return (island.traits & (Member::jointed | Member::thin | Member::pressed | Member::needs_direct)) == 0;
}

void choose_solver(Member& island) {
    // A heap that is all bounces is in the air as much as not.
    const bool fluidised = island.contacts > tolerance::landing_contacts &&
                           tolerance::fluidised * island.bouncing > island.bodies;
    const float most_strain = strain_borne_by(fluidised ? 0 : tolerance::tiers - 1);
    island.recent_strain =
        island.contacts > 0 ? least(most(island.recent_strain, felt_strain(island)), most_strain) : 0.0f;
    island.direct = suits_direct_solver(island);
    island.mark(Member::needs_direct, island.direct && needs_direct_solver(island));
    island.tied = island.direct && (island.contacts <= tolerance::direct_contacts || island.is(Member::thin));
    island.tier = tier_for(island);
}

bool gave_trouble(const Member& island, const DirectSolver& solver) {
    if (island.is(Member::thin) || island.contacts <= tolerance::landing_contacts) return false;
    const bool heap = island.is(Member::shaken) &&
                      (!island.is(Member::jointed) || island.contacts > tolerance::max_supports);
    return solver.failures() > 0 || (heap && solver.factorings() > tolerance::troublesome_factorings);
}

}  // namespace carom::detail
