#pragma once

/// The fields of a run's state and events. A rough archive, which is a replay's viewing track, takes the view
/// alone.

#include <algorithm>

#include "core/fields.hpp"
#include "games/topple/rules/events.hpp"
#include "games/topple/rules/input.hpp"
#include "games/topple/rules/state.hpp"

namespace carom::topple {

/// A viewing track keeps places to 1 cm, which is a fifth of a point on a phone.
namespace stored {
inline constexpr Bounds place{-100, 100, 100};
inline constexpr Bounds angle{-1e6, 1e6, 200};
inline constexpr Bounds heading{-1.01, 1.01, 200};
inline constexpr Bounds speed{-100, 100, 2};
inline constexpr Bounds event_place{-100, 100, 10};
inline constexpr Bounds handle{0, 0xffffffff};
inline constexpr Bounds level{0, 10'000};
inline constexpr Perk last_perk = static_cast<Perk>(perk_count - 1);
}  // namespace stored

template <class Visitor>
void fields(Visitor& visit, Pose& pose) {
    visit.moving("position", pose.position, pose.previous, stored::place);
    visit.moving("angle", pose.angle, pose.previous_angle, stored::angle);
}

template <class Visitor>
void fields(Visitor& visit, Piece& piece) {
    fields(visit, static_cast<Pose&>(piece));
    visit("standing", piece.standing, Standing::gone);
    visit("material", piece.material, Material::steel);
    visit("hits", piece.hits, limits::hits);
    visit("damage", piece.damage, limits::hits);
    visit("burning_ticks", piece.burning_ticks, bounds::count);
    visit("fuse_ticks", piece.fuse_ticks, bounds::count);
    visit("gilded", piece.gilded);
}

template <class Visitor>
void fields(Visitor& visit, Link& link) {
    visit("whole", link.whole);
    visit("damage", link.damage, limits::hits);
}

template <class Visitor>
void fields(Visitor& visit, Fragment& fragment) {
    fields(visit, static_cast<Pose&>(fragment));
    visit("material", fragment.material, Material::steel);
    visit("first", fragment.corners[0], stored::place);
    visit("second", fragment.corners[1], stored::place);
    visit("third", fragment.corners[2], stored::place);
    visit("ticks_left", fragment.ticks_left, bounds::count);
}

template <class Visitor>
void fields(Visitor& visit, Ball& ball) {
    visit.moving("position", ball.position, ball.previous, stored::place);
    visit("heading", ball.heading, stored::heading);
    visit("speed", ball.speed, stored::speed);
    visit("waiting", ball.waiting);
    visit("charge", ball.charge, Charge::bomb);
    visit("homing", ball.homing);
    visit("weight", ball.weight);
}

template <class Visitor>
void fields(Visitor& visit, Shot& shot) {
    visit.moving("position", shot.position, shot.previous, stored::place);
    visit("velocity", shot.velocity, stored::speed);
    visit("kind", shot.kind, ShotKind::rubble);
    visit("material", shot.material, Material::steel);
}

template <class Visitor>
void fields(Visitor& visit, Cargo& cargo) {
    visit("piece", cargo.piece, Bounds{0, max_pieces});
    visit("material", cargo.material, Material::steel);
    visit("gilded", cargo.gilded);
}

template <class Visitor>
void fields(Visitor& visit, Tray& tray) {
    visit.moving("x", tray.x, tray.previous_x, stored::place);
    visit("width", tray.width, Bounds{1, 16, 100});
    visit.list("cargo", tray.cargo, max_cargo);
}

template <class Visitor>
void fields(Visitor& visit, Partner& partner) {
    visit("tray", partner.tray);
    visit("server", partner.server, Bounds{0, 1});
    visit("scorer", partner.scorer, Bounds{0, 1});
}

template <class Visitor>
void fields(Visitor& visit, LevelResult& result) {
    visit("level", result.level, stored::level);
    visit("ticks", result.ticks, bounds::count);
    visit("score", result.score, bounds::large);
    visit("bonus", result.bonus, bounds::count);
    visit("best_chain", result.best_chain, bounds::count);
    visit("medals", result.medals, Bounds{0, 7});
}

template <class Visitor>
void fields(Visitor& visit, View& view) {
    visit("phase", view.phase, Phase::over);
    visit("outcome", view.outcome, Outcome::lost);
    visit("ticks", view.ticks, bounds::count);
    visit("phase_ticks", view.phase_ticks, bounds::count);
    visit.changes("route", view.route, levels_in_run, stored::level);
    visit("stage", view.stage, Bounds{0, levels_in_run});
    visit.changes("results", view.results, levels_in_run);
    visit.movers("pieces", view.pieces, max_pieces);
    visit.changes("links", view.links, max_joints);
    visit.movers("fragments", view.fragments, max_fragments);
    visit.movers("balls", view.balls, max_balls);
    visit.movers("shots", view.shots, max_shots);
    visit("tray", view.tray);
    // The setup says whether there are two players, so a run of one has no trace of a second.
    if (view.partner) visit("partner", *view.partner);
    if (view.dent_ticks) visit("dent_ticks", *view.dent_ticks, bounds::count);
    visit("lives", view.lives, Bounds{0, max_lives});
    visit("score", view.score, bounds::large);
    visit("chain", view.chain, bounds::count);
    visit("best_chain", view.best_chain, bounds::count);
    visit("savings", view.savings, bounds::count);
    visit("price_of_life", view.price_of_life, Bounds{1, 1e9});
    visit.changes("perks", view.perks, perk_count, stored::last_perk);
    visit.changes("offer", view.offer, most_offered, stored::last_perk);
    visit("has_net", view.has_net);
    visit("stall_ticks", view.stall_ticks, bounds::count);
    visit("longest_stall_ticks", view.longest_stall_ticks, bounds::count);
}

/// Of a body or a joint. A snapshot keeps handles in every release.
template <class Visitor, class Handle>
void handle_fields(Visitor& visit, std::string_view index, std::string_view generation, Handle& handle) {
    visit(index, handle.index, stored::handle);
    visit(generation, handle.generation, stored::handle);
}

template <class Visitor>
void fields(Visitor& visit, PieceBody& piece) {
    handle_fields(visit, "index", "generation", piece.body);
    visit("safe_until", piece.safe_until, bounds::count);
}

template <class Visitor>
void fields(Visitor& visit, LinkJoint& link) {
    handle_fields(visit, "index", "generation", link.joint);
    visit("safe_until", link.safe_until, bounds::count);
    visit("reversed", link.reversed);
}

template <class Visitor>
void fields(Visitor& visit, FragmentBody& fragment) {
    handle_fields(visit, "index", "generation", fragment.body);
}

template <class Visitor>
void fields(Visitor& visit, BallBody& ball) {
    handle_fields(visit, "index", "generation", ball.body);
    handle_fields(visit, "weight_index", "weight_generation", ball.weight);
    visit("seat", ball.seat, Bounds{-10, 10});
    visit("waited_ticks", ball.waited_ticks, bounds::count);
    visit("glued", ball.glued);
    visit("has_struck", ball.has_struck);
    visit("has_turned_back", ball.has_turned_back);
}

template <class Visitor>
void fields(Visitor& visit, Physics& physics) {
    if constexpr (std::is_same_v<Visitor, FieldHasher>) {
        std::uint64_t hash = physics.world.hash();
        visit("world", hash);
    } else {
        // As the engine's snapshot, which every later release opens.
        constexpr std::size_t most_bytes = std::size_t{2} << 20U;
        std::vector<std::uint8_t> bytes =
            visit.reading() ? std::vector<std::uint8_t>() : physics.world.save();
        visit.list("world", bytes, most_bytes, Bounds{0, 255});
        if (visit.reading()) {
            Result<World> loaded = World::load(bytes);
            visit.check(static_cast<bool>(loaded));
            physics.world = *std::move(loaded);
        }
    }
    visit.list("pieces", physics.pieces, max_pieces);
    visit.list("links", physics.links, max_joints);
    visit.list("fragments", physics.fragments, max_fragments);
    visit.list("balls", physics.balls, max_balls);
}

template <class Visitor>
void fields(Visitor& visit, Tally& tally) {
    visit("score_before", tally.score_before, bounds::large);
    visit("ticks", tally.ticks, bounds::count);
    visit("flight_ticks", tally.flight_ticks, bounds::count);
    visit("serve_ticks", tally.serve_ticks, bounds::count);
    visit("returns", tally.returns, bounds::count);
    visit("lives_lost", tally.lives_lost, bounds::count);
    visit("best_chain", tally.best_chain, bounds::count);
    visit("hoard", tally.hoard, bounds::count);
    visit("chain_points", tally.chain_points, bounds::count);
    visit("last_fall_tick", tally.last_fall_tick, bounds::count);
    visit("last_fall", tally.last_fall, stored::place);
}

/// Gives a view that was read its level. False unless every place in the view is one that exists.
bool attach_level(View& view, const Setup& setup);

/// The setup is not among them: a state is read into that of a new game with the same.
template <class Visitor>
void fields(Visitor& visit, State& state) {
    const View& view = state.view;
    const Physics& physics = state.physics;
    visit("view", state.view);
    if (visit.reading()) visit.check(attach_level(state.view, state.setup));
    if (!visit.exact()) return;
    visit("physics", state.physics);
    visit("tally", state.tally);
    visit("random", state.random);
    visit.check(physics.pieces.size() == view.pieces.size() && physics.links.size() == view.links.size() &&
                physics.fragments.size() == view.fragments.size() &&
                physics.balls.size() == view.balls.size());
}

template <class Visitor>
void fields(Visitor& visit, Event& event) {
    visit("kind", event.kind, EventKind::run_lost);
    visit("point", event.point, stored::event_place);
    visit("material", event.material, Material::steel);
    visit("size", event.size, Bounds{0, 1000, 4});
    visit("count", event.count, bounds::count);
    visit("points", event.points, bounds::count);
    visit("perk", event.perk, stored::last_perk);
    visit("to", event.to, stored::event_place);
}

template <class Visitor>
void fields(Visitor& visit, Events& events) {
    // Every piece could break and fall in one tick, with each of its joints.
    visit.list("all", events, 20 * max_pieces);
}

}  // namespace carom::topple
