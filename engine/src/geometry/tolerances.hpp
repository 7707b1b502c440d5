#pragma once

// Every tolerance and limit of the engine, with the reason for its size. None is a setting.
// A length is a share of a pair's size, the inner radius of its smaller shape, so that it suits any scale.
// docs/solver.md explains the parts that they belong to.

#include <cstdint>

#include "simd/index.hpp"

namespace carom::detail::tolerance {

// ---- Gaps

/// Twice the spacing of floats, relative to their value.
inline constexpr float float_rounding = 2.4e-7f;
/// Metres. Below this a float cannot place a shape accurately even a few metres from the origin.
inline constexpr float min_length = 1.0e-4f;
/// A gap below this is closed. It is well above the rounding of a point a hundred sizes from its centre.
inline constexpr float closed_gap = 2.0e-4f;
/// An overlap below this is left alone. It is a quarter of a pixel on a body a hundred pixels wide.
inline constexpr float slop = 0.005f;
/// Shapes within this gap are held as touching. It is a few slops, so that a resting pair does not chatter.
inline constexpr float touch_margin = 0.02f;
/// Bodies in a pile are pushed about in ways that their velocities do not foretell, by up to this in a step.
inline constexpr float pile_margin = 0.08f;
/// A solver takes surfaces for flat, which is no longer true across a gap of a whole body's width.
inline constexpr float max_held_gap = 2.0f;
/// A manifold foretells a gap until a corner has tipped by the first share, or a path curved by the second.
/// Its error is of second order in them, and so stays near the touch margin.
inline constexpr float trusted_tipping = 0.25f;
inline constexpr float trusted_travel = 0.1f;
/// A resting pair keeps its manifold until its bodies have travelled this far in all, and only its gaps
/// follow them. That is under the slop, and the error of a gap is its square.
inline constexpr float kept_travel = 0.004f;
/// Radians. Normals this near are those of one floor, laid in tiles.
inline constexpr float parallel = 1.0e-4f;
/// Corners nearer than this share of their edge have no direction between them but what rounding gives.
inline constexpr float coincident_corners = 1.0e-4f;
/// The share of an overlap that is taken out in a step. Neighbours that each took it all would overshoot.
inline constexpr float overlap_correction = 0.5f;
/// Metres per second. A contact that slips more slowly than this has static friction.
inline constexpr float sticking_speed = 0.01f;

// ---- Outlines and one-way shapes

/// A corner within this share of an outline's largest coordinate from a straight side is part of that side.
/// It is a few roundings, below which a float cannot tell which of two edges a point is over.
inline constexpr double straight_side = 1.0e-6;
/// The tangent of the angle by which a cut may leave its bisector to end at a corner. More makes wedges.
inline constexpr double cut_deviation = 0.2;
/// Cuts are found in doubles, and two lengths along one are equal to within this share.
inline constexpr double cut_rounding = 1.0e-9;
/// Radians. A normal this near to one that the outline has is not a seam's. It is well above the rounding of
/// the direction from a corner to a small ball, so one of two pieces always holds a ball on their seam.
inline constexpr float exposed_angle = 1.0e-3f;
/// Cosines of the angle from a one-way shape's solid side. An edge is solid up to 87 degrees, which leaves
/// the ends of a platform open whatever the rounding; a corner up to 45, which splits it between top and end.
inline constexpr float one_way_edge = 0.05f;
inline constexpr float one_way_corner = 0.7f;
/// The cosine of 6 degrees. A face that has tipped no further still lies along the edge that bears it.
inline constexpr float along_edge = 0.995f;
/// A shape that is within this of being through a one-way shape is lifted on to it. It must exceed the touch
/// margin, by which a body may be sunk in one tile as it slides on to the next.
inline constexpr float one_way_ledge = 1.5f * touch_margin;
/// So many looks take a shape two sizes on, which is past any seam. One that still passes is skimming a
/// one-way shape from its open side, and must not run out of looks.
inline constexpr Index looks_at_seam = 8;

// ---- Broad phase

/// A box in the tree is this much larger than its shape, and is drawn in when it has the second share to
/// spare. They trade pairs that never touch against boxes that move.
inline constexpr float box_margin = 0.05f;
inline constexpr float box_spare_room = 0.6f;
/// A box has room ahead for so many steps of motion, up to a size.
inline constexpr float box_lead_steps = 3.0f;
/// A body counts as moving by this much more in each step, so that at rest it has its boxes drawn in some
/// time.
inline constexpr float box_creep = 0.002f;
/// A shape whose centre more than this many others cover meets only a sample of them. Six is as many
/// neighbours as a packed disc has.
inline constexpr Index crowded_depth = 6;
/// Bodies made at one point are first spread over this share of their size, to give them ways to part.
inline constexpr float coincident_spread = 0.25f;

// ---- Choice of solver

/// An island's strain is how far its worst contact would sink in one round of the iterative solver. It gets
/// rounds until that is below this, which is under the slop.
inline constexpr float target_strain = 0.004f;
/// A column buckles on soft contacts when its strain times its depth squared nears 2.6. Strain is counted
/// that much higher past this depth, so that the product stays below a fifth of that.
inline constexpr float slender_depth = 11.0f;
/// A body this many times heavier than what it lands on strains the contact before it has loaded it.
inline constexpr float heavy_ratio = 4.0f;
/// A heap that is being shaken may be strained up to this many times as much, which is a quarter of a size.
inline constexpr float shaken_leniency = 64.0f;
/// If more than one of its bodies in so many is bouncing it is fluidised, and gets no extra rounds.
inline constexpr Index fluidised = 8;
/// Strain is forgotten by this factor a step, so that an island does not flicker between solvers.
inline constexpr float strain_memory = 0.97f;
/// The most extra rounds that an island gets, counted once for each contact: about 0.2 ms.
inline constexpr Index extra_rounds = 2048;
/// Past this strain, rounds would cost more than the direct solver does.
inline constexpr float direct_strain = 16.0f * target_strain;
/// The direct solver takes an island of up to the first number of contacts, or of the second if it is
/// slender: with fewer than two contacts between dynamic bodies for each body, so that little fills in.
inline constexpr Index direct_contacts = 96;
inline constexpr Index slender_contacts = 512;
/// An island of up to so many contacts is solved directly while something lands on it.
inline constexpr Index landing_contacts = 8;
/// A body is thin if gravity times a step squared is this share of its size, which is 6 mm at the usual
/// values, or a smaller share if it is long. Only the direct solver can stack such bodies, however much they
/// are shaken.
inline constexpr float thin_fall = 0.5f;
/// Their manifolds are trusted as if they were larger by so many such falls, or none would ever be held.
inline constexpr float thin_trust = 4.0f;
/// A load counts as lasting once nothing has landed on the island for so many steps.
inline constexpr std::uint8_t steps_to_calm = 8;
/// An island stays with the direct solver this many steps after it last needed it, and away from it as long
/// after it gave that solver trouble: a failure, or more than so many factorings in a step.
inline constexpr std::uint8_t steps_to_change_solver = 30;
inline constexpr int troublesome_factorings = 48;
/// Joints are a net if a factorisation takes more work than this (about a millisecond), and more than the
/// second figure for each joint. A tree takes 1 a joint and a truss under 10.
inline constexpr std::uint64_t net_work = 100'000;
inline constexpr std::uint64_t net_work_for_each_joint = 30;
/// A cloth may stretch a little but a welded wall may not, so that is worth twenty times as long.
inline constexpr std::uint64_t welded_net_work = 20 * net_work;

/// An island of so many jointed bodies, such as a ragdoll or a chain, is left to the iterative solver if all
/// its joints are trees of hinges. Fewer are a pendulum or a flipper, which the direct solver can afford.
inline constexpr Index articulated_bodies = 8;
/// One of so many, as a heap of six ragdolls is, is a tangle. Stepping that again after each of its impacts
/// would take a hundred times as long as all else.
inline constexpr Index tangled_links = 64;
/// A tree weighs at most this many times its lightest link. No hinge is open, with what its two links
/// move in a substep, by more than the second share of its arms. Past these a substep is too rough.
inline constexpr float tree_mass_ratio = 256.0f;
inline constexpr float tree_stride = 0.5f;
/// A tree that is anchored has been snagged if a hinge is open by this share. A small island then gets the
/// direct solver.
inline constexpr float tree_opening = 0.08f;
/// A tree weighs at most this many times the mass with which any link resists turning, as felt at a hinge.
/// Floats then leave three digits of that mass.
inline constexpr float tree_condition = 16384.0f;
/// A link's contacts count for this share of their strain. It bears the whole tree at times, and is never
/// stacked.
inline constexpr float link_strain = 1.0f / 16.0f;
/// Past this strain, as when a heavy crate lands on a ragdoll, its contacts would be pressed flat and spring
/// back. The direct solver takes that step.
inline constexpr float flattening_strain = 1.0f;

// ---- Iterative solver

/// A round is this many substeps. A step is one round, or up to 2^(tiers - 1) for an island under strain.
inline constexpr int substeps = 6;
inline constexpr int tiers = 5;
/// One warm-started pass a substep holds a contact like a spring of stiffness mass / substep². Under a
/// steady load it is let yield to this share of that stiffness, and the yielding is what damps a stack.
inline constexpr float steady_stiffness = 0.45f;
/// Contacts in the higher tiers have stiffness to spare. They trade some for damping, so that a heavy body
/// does not spring back from a light one.
inline constexpr float contact_stiffness[tiers] = {steady_stiffness, steady_stiffness, 0.35f, 0.22f, 0.12f};
/// The share of the way to its steady sink that a contact or joint goes in a round.
inline constexpr float yield_per_round = 0.1f;
/// The most that a contact pushes back out in a step. Any faster, and a hard landing would rebound.
inline constexpr float max_recovery = 0.002f;
/// No load makes a contact yield past this, so that a centre never crosses a thin wall.
inline constexpr float max_sink = 0.5f;
/// A lasting load is borne by a preload, to within what sinks the contact by this much. It follows the load
/// by the second share in a step, which is slower than the sway of a pile a hundred bodies deep.
inline constexpr float resting_sink = 0.001f;
inline constexpr float preload_rate = 0.008f;
/// Newtons. A preload that has faded below this is dropped before it turns subnormal, which is slow to work
/// with.
inline constexpr float least_preload = 1.0e-18f;
/// Bodies that touch at points rearrange whenever their loads shift. A heap of them comes to rest in seconds
/// only if this share of the load is left unborne as well, and the preload rises and falls at these rates.
inline constexpr float unborne_at_point = 0.3f;
inline constexpr float preload_rate_at_point = 0.02f;
inline constexpr float unload_rate_at_point = 0.2f;
/// The cosine of the slope up to which a new pile's weight is taken to go straight down through a contact.
inline constexpr float level_support = 0.99f;
/// Radians. Aiming along a longer chord than that of twice this turn would spin the bodies up.
inline constexpr float max_chord_turn = 0.16f;
/// A spring whose frequency times the substep, squared, is above this is taken implicitly. The limit of
/// stability is 4 for one spring, and a body may have a dozen.
inline constexpr double max_explicit_spring = 0.25;
/// Radians per second. A tree is solved again while a limit or motor is out by more, and after so many solves
/// those that still are, are held still.
inline constexpr float hinge_rate_error = 0.25f;
inline constexpr int max_tree_solves = 6;
/// It is moved back together once a hinge is open by this share of its arms, or past its limit by so many
/// radians.
inline constexpr float tree_error = 1.0e-4f;

// ---- Direct solver

/// The stiffness of a rigid row over its own mass. Doubles then leave five digits of the mass in the sum.
inline constexpr double max_stiffness = 1.0e11;
/// The same for a row that may be redundant, over the heaviest mass. Rows that disagree by a float's rounding
/// would lock a free linkage if they were stiffer.
inline constexpr double loop_stiffness = 1.0e7;
/// Metres per second. A rigid row makes up for the load that would make it give way at up to this rate. For a
/// contact that is a hundred times the heaviest weight; a joint may have a long lever as well.
inline constexpr double max_contact_yield = 2.0e-6;
inline constexpr double max_joint_yield = 0.05;
/// Shares of the solve's own speeds. A row that is past its bound by less than the first stays as it is; a
/// step of less than the second leaves an error below a float's rounding; and no rigid row may give way
/// faster than the third.
inline constexpr double idle_rate = 1.0e-6;
inline constexpr double refined = 1.0e-3;
inline constexpr double rigid_rate = 1.0e-6;
/// Friction is within this share of what Coulomb's law gives.
inline constexpr double friction_accuracy = 1.0e-4;
/// Limits on the active set method, which mostly takes one guess and two refinements.
inline constexpr int max_guesses = 5;
inline constexpr int max_refinements = 12;
/// The interior point method stops when rates are right to this share of the greatest, or after so many
/// rounds.
inline constexpr double interior_accuracy = 1.0e-5;
inline constexpr int max_interior_rounds = 48;
/// Friction can stall it near the answer, so after half of those this will do.
inline constexpr double stalled_accuracy = 5.0e-4;
/// In a round it goes at most this share of the way to a bound, and aims to leave at least the second share
/// of the gap. Both are usual for the method.
inline constexpr double step_to_bound = 0.99;
inline constexpr double boldest_aim = 0.02;
/// Each pass leaves about the coefficient of friction, as a share, of the error in a round's friction.
inline constexpr int friction_passes = 3;
/// Rounds times rows, which is some 10 ms. Past that, an island takes the rest of its step in at most two
/// substeps.
inline constexpr std::uint64_t interior_budget = 100'000;
/// Rubble, which is loose bodies that bear no great load, gets some 0.2 ms. How exactly it tumbles shows in
/// nothing.
inline constexpr std::uint64_t rubble_budget = 1024;
/// A tangle that is stepped again does without the method, and counts its other factorings toward this.
inline constexpr std::uint64_t tangle_budget = 4096;
/// If the method fails, Gauss-Seidel gets about as long as it had.
inline constexpr int fallback_sweeps = 64;
/// Past a world's `work_limit` it gets about as long as the active set method.
inline constexpr int hurried_sweeps = 16;
/// Toward that limit, setting a solve's rows up takes about as long as so many factorings. The
/// refinements of an active set that fails, and the sweeps that follow, take as long as the second figure.
inline constexpr int factorings_to_set_up = 2;
inline constexpr int factorings_of_failure = 6;

/// Radians that a body or a spring's phase turns in a substep. The error of a period is a twelfth of its
/// square.
inline constexpr double max_substep_turn = 0.1;
/// A wheel's spring may go by the first figure if it is damped to the second share of critical. It then
/// overshoots by a sixth at most, and is out by under a fiftieth of its travel.
inline constexpr double max_damped_phase = 0.6;
inline constexpr double dead_damping = 0.5;
/// A turn is followed up to 190 radians a second, or less if so many factorings would pass the given work.
inline constexpr double max_direct_substeps = 32.0;
inline constexpr double substep_work = 2.0e5;
/// Radians in a step. A spring that swings faster than this is taken implicitly, which makes it a rod.
inline constexpr double max_spring_phase = 128.0;
/// Radians. Newton's method stops when it changes no turn by more, which leaves anchors within `joint_error`.
inline constexpr double settled_turn = 1.0e-4;
/// In a loop of joints it goes one round further, or to this: a redundant loop that is open at all binds.
inline constexpr double settled_turn_of_loop = 1.0e-6;
inline constexpr int max_newton_rounds = 10;
/// How often in a step a substep is cut short to meet a contact, rope or limit at its exact time.
inline constexpr int max_cuts = 12;
/// For what does not bounce that matters little, and is done only among so few constraints.
inline constexpr std::size_t max_constraints_to_cut = 32;
/// A joint is moved back together once it is open by this share of its arm: ten times the error of a turn.
inline constexpr double joint_error = 1.0e-5;
/// Metres per second. A joint that has been pulled apart is moved back together no faster, or by its arm in a
/// step.
inline constexpr float max_joint_recovery = 4.0f;
/// Radians. Moving bodies by a linear estimate is sound up to this turn. It is tried at so many lengths, so
/// many times.
inline constexpr double max_projected_turn = 0.2;
inline constexpr int projection_tries = 4;
/// No body is moved more than this many times the errors, so that a wedge or a dead centre cannot lift a load
/// far.
inline constexpr double leverage = 2.0;
/// A tree of joints has neither, but may be long.
inline constexpr double tree_leverage = 32.0;

// ---- Joints

/// A rope stops running when an anchor is this share of its body's size from its pulley. Any nearer, and the
/// body would swing there faster than it is worth following.
inline constexpr double pulley_clearance = 0.1;
/// Radians in a step. The parabola of a body's path follows a spring for about this much of its phase.
inline constexpr double max_traced_spring_phase = 1.0;
/// Each break costs another solve. So many are taken one at a time, which is enough for any chain. For as
/// many rounds again all joints break that have the square root of the worst overload, and then all that have
/// any.
inline constexpr int single_breaks = 8;
/// Joints that break after so many rounds have still held in that solve.
inline constexpr int max_breaking_rounds = 3 * single_breaks;

// ---- Impacts

/// A hit is a bounce if the rebound would last this many steps against the load that presses it shut.
inline constexpr float min_bounce_steps = 1.0f;
/// Metres per second. Slower approaches are rounding error, even with no load at all.
inline constexpr float min_bounce_speed = 1.0e-4f;
/// A pair that the solver already holds needs this many times the speed to bounce: a stack that springs
/// under its own weight must not come apart.
inline constexpr float held_reluctance = 3.0f;
/// Smooth bodies in a pile stop each other's rebounds by wedging, as this much friction would.
inline constexpr float wedging_friction = 0.02f;
/// In a falling heap, bounces that each lose some energy come ever faster until the heap moves as one:
/// inelastic collapse. A body skips to that end once its recent impacts add up to `collapsed`. An impact
/// counts for its loss of restitution in hundredths, up to a limit, so three dull ones suffice and perfect
/// ones never do.
inline constexpr int collapsed = 100;
inline constexpr int max_collapse_of_impact = 40;
inline constexpr float collapse_memory = 0.75f;
/// The least time between two impacts of a pair, over the step: some thirty times the spacing of floats
/// there.
inline constexpr float instant = 4.0e-6f;
/// Impacts on the pieces of one outline within this share of a step are reported as one. Rounding parts those
/// of a flat landing by less.
inline constexpr float same_impact = 1.0e-3f;
/// In a pile, an impact with no rebound is left to the next step's solver unless it would sink this far; and
/// after the given number of such impacts in a step, only if it could carry a body through.
inline constexpr float unmet_sink_in_pile = 0.2f;
inline constexpr float unmet_sink_in_pile_up = 0.8f;
inline constexpr int pile_up_impacts = 3;
/// The most contacts that are met as one impact, and the most bodies of a net or of dead supports in it.
inline constexpr Index max_simultaneous = 256;
inline constexpr Index max_net_bodies = 32;
inline constexpr Index max_supports = 24;
/// A pair that is held, or whose path closes though its velocity does not, is next looked at after this share
/// of a step.
inline constexpr float respite = 0.125f;
/// A body that the direct solver moves may stray this far from the curve by which its impacts are found, so
/// its centre never crosses a wall. One with joints can turn more sharply than the estimate shows. Past that
/// its step is taken in slices, of at least the given share.
inline constexpr double straying = 0.5;
inline constexpr double jointed_straying = 0.25;
inline constexpr float thinnest_slice = 1.0f / 64.0f;
/// Unless it has more contacts than this: a heap moves as a whole, and each slice of it would be slow.
inline constexpr std::size_t max_sliced_contacts = 32;
/// Bodies are stepped again after every impact until so many constraints have been, which takes about 0.2 ms.
/// From then on they are only if the impact turns one by more than the second figure, in radians, by the end
/// of the step. Less than that opens a joint by under a thousandth of its arm.
inline constexpr std::size_t replayed_constraints = 192;
inline constexpr double gentle_turn = 0.04;
/// In a tangle it may be opened by a thirtieth.
inline constexpr double gentle_turn_in_tangle = 0.25;
/// After this many times they never are, and the next step closes the joints. So much of `interior_budget`
/// counts as a time more.
inline constexpr int max_replays = 64;
inline constexpr std::uint64_t work_of_replay = 4096;
/// Impacts can follow each other without end, as when a heavy body crushes a light one. A body that passes
/// one of these limits in a step waits for the next with its velocity, and the solver takes the pair then.
inline constexpr int max_bounces = 1024;
inline constexpr int max_inelastic_impacts = 16;
inline constexpr int max_inelastic_impacts_on_walls = 64;
/// So does a pair that needs more looks than this between two impacts, since it spins too fast to follow.
inline constexpr Index max_looks = 256;

// ---- Caps and fluids

/// A path that is faster than the body's cap by less than this share is so by rounding and a contact's yield.
inline constexpr float speed_excess = 1.0e-3f;
/// A capped body that is carried along goes this share faster than what carries it. With no lead, a bat that
/// turns would strike it again at every instant.
inline constexpr float carried_lead = 0.02f;
/// What strikes a capped body is slowed for so many of its impacts in a step. More than that means that the
/// striker is itself being driven on, so the body is carried.
inline constexpr int max_slowings = 3;
/// Radians in a step: the fastest that a body may bob or rock in a fluid. Verlet's method is stable to 2, and
/// heave and roll together can double the square of the phase.
inline constexpr double max_bobbing_phase = 0.7;
/// A body with less than this share of its area out of the fluid is wholly in it, but for rounding.
inline constexpr double dry_share = 1.0e-5;
/// The share of the way that a floating body's remembered cargo follows its load in a step. That is slower
/// than the fastest bobbing, which would feed on the lag.
inline constexpr float cargo_rate = 0.1f;
/// Cargo that presses with less than this share of its weight is too near free fall to be weighed.
inline constexpr float least_felt_weight = 0.25f;

// ---- Sleep

/// An island sleeps when no point of it has moved by more than this share of its body's size in a second, for
/// so many seconds. A disc that starts down a slope of a hundredth of a degree passes it in time.
inline constexpr float sleep_rate = 2.0e-4f;
inline constexpr float sleep_seconds = 0.5f;
/// The iterative solver leaves a pile trembling in proportion to its strain. That much is overlooked, up to
/// this many metres per second.
inline constexpr float max_tremble = 0.01f;
/// Stopping an island that touches nothing fixed would destroy momentum, so it must be all but still.
inline constexpr float adrift_sleep_speed = 1.0e-5f;

// Queries and the character mover.

/// A few units in the last place of a float, as a share of the lengths that a distance was worked out from.
inline constexpr float query_rounding = 1.0e-6f;
/// A cast goes on this share of its travel past its nearest hit so far, so that rounding never hides a shape
/// that ties.
inline constexpr float cast_overrun = 0.001f;
/// A cast needs a round for each face that it passes, and a few to close on a curve. After this many, which
/// only a graze takes, it counts as a touch.
inline constexpr int cast_rounds = 40;
/// How far a character keeps off all else, as a share of its smaller side. It is well above rounding 1 km
/// out.
inline constexpr float character_skin = 0.01f;
/// The surfaces that a character can meet in a step: floor, slope, wall and ceiling, with room to spare.
/// After that it stays where it has got to.
inline constexpr int character_rounds = 6;
/// The cosine within which a surface faces a one-way shape's solid side. The ends of a platform do not.
inline constexpr float character_one_way = 0.5f;

}  // namespace carom::detail::tolerance
