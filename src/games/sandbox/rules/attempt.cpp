#include "games/sandbox/rules/attempt.hpp"

#include <algorithm>
#include <cmath>

namespace carom::sandbox {
namespace {

/// A part that the engine refuses is left out.
Game game_with(const Scene& scene, const Arrangement& arrangement) {
    Game game(scene);
    Events unheard;
    for (const Placement& placement : arrangement)
        game.step({{Add{parts_at(*scene.presentation.puzzle, placement)}}, false}, unheard);
    return game;
}

bool is_solid(const ShapeDef& shape) {
    return shape.collides && !shape.sensor && !shape.fluid;
}

bool overlaps_another(const World& world, BodyId id, const BodySet& own, float slack) {
    const BodyDef body = *world.definition(id);
    for (const ShapeId near : world.shapes_in(scene::bounds_of(body))) {
        const BodyDef other = *world.definition(near.body);
        if (own.contains(near.body) || !is_solid(other.shapes[near.index]) ||
            (body.type == BodyType::fixed && other.type == BodyType::fixed))
            continue;
        for (std::uint32_t shape = 0; shape < body.shapes.size(); ++shape) {
            if (is_solid(body.shapes[shape]) && (*world.closest_points({id, shape}, near)).distance < -slack)
                return true;
        }
    }
    return false;
}

bool touches_bell(const World& world, BodyId body, Vec2 bell, float radius) {
    const auto near = world.shapes_near({Circle{radius}, bell}, 0.0f);
    return near && std::ranges::any_of(*near, [&](const NearShape& each) { return each.shape.body == body; });
}

bool is_at_rest(const View& view) {
    return std::ranges::none_of(view.pieces, [&](const Piece& piece) {
        const BodyState body = view.frame_of(piece.id);
        const float slow = 0.001f * view.arena.size().x;
        return length(body.velocity) > slow || std::abs(body.angular_velocity) > 0.05f;
    });
}

}  // namespace

Assembly parts_at(const Puzzle& puzzle, const Placement& placement) {
    return transformed(puzzle.tray.at(placement.part).parts, placement.position, placement.angle);
}

std::vector<bool> misfits(const Scene& scene, const Arrangement& arrangement) {
    World world = Game(scene).view().world;
    std::vector<std::vector<BodyId>> placed;
    for (const Placement& placement : arrangement) {
        const Result<Handles> made = assemble(world, parts_at(*scene.presentation.puzzle, placement));
        placed.push_back(made ? (*made).bodies : std::vector<BodyId>{});
    }
    const Aabb arena = arena_of(scene);
    std::vector<bool> found;
    for (std::size_t i = 0; i < arrangement.size(); ++i) {
        const BodySet own(placed[i]);
        const auto overlaps = [&](BodyId body) {
            return overlaps_another(world, body, own, 0.001f * arena.size().x);
        };
        found.push_back(placed[i].empty() || !arena.contains(arrangement[i].position) ||
                        std::ranges::any_of(placed[i], overlaps));
    }
    return found;
}

Attempt::Attempt(const Scene& scene, const Arrangement& arrangement)
    : game_(game_with(scene, arrangement)),
      goals_(scene.presentation.puzzle->goals),
      progress_(goals_.size()),
      most_ticks_(
          static_cast<int>(std::lround(scene.presentation.puzzle->seconds * Game::ticks_per_second))) {}

Attempt::Failure Attempt::follow(const Goal& goal, Progress& progress) const {
    if (progress.met) return Failure::none;
    const View& view = game_.view();
    const BodyId body = view.body_numbered(goal.body);
    const Vec2 centre = view.frame_of(body).centre;
    if (goal.kind == Goal::Kind::keep) {
        if (body == BodyId{} || !goal.zone.contains(centre)) return Failure::left_zone;
        progress.met = ticks_ >= most_ticks_;
        return Failure::none;
    }
    if (body == BodyId{} || !view.arena.grown(0.5f * view.arena.size().y).contains(centre))
        return Failure::fell_out;
    if (goal.kind == Goal::Kind::reach) {
        progress.ticks_in_zone = goal.zone.contains(centre) ? progress.ticks_in_zone + 1 : 0;
        progress.met = progress.ticks_in_zone >= holding_ticks;
        return Failure::none;
    }
    for (std::size_t bell = progress.bells_rung; bell < goal.bells.size(); ++bell) {
        if (!touches_bell(view.world, body, goal.bells[bell], goal.bell_radius)) continue;
        if (bell != progress.bells_rung) return Failure::wrong_bell;
        ++progress.bells_rung;
    }
    progress.met = progress.bells_rung == goal.bells.size();
    return Failure::none;
}

Attempt::Failure Attempt::judge() {
    bool waits_for_motion = false;
    for (std::size_t i = 0; i < goals_.size(); ++i) {
        if (const Failure failure = follow(goals_[i], progress_[i]); failure != Failure::none) return failure;
        waits_for_motion = waits_for_motion || (!progress_[i].met && goals_[i].kind != Goal::Kind::keep);
    }
    if (std::ranges::all_of(progress_, &Progress::met)) {
        outcome_ = Outcome::won;
        return Failure::none;
    }
    ticks_at_rest_ = is_at_rest(game_.view()) ? ticks_at_rest_ + 1 : 0;
    if (waits_for_motion && ticks_at_rest_ > holding_ticks) return Failure::came_to_rest;
    return ticks_ >= most_ticks_ ? Failure::too_slow : Failure::none;
}

void Attempt::step(Events& events) {
    game_.step({}, events);
    if (outcome_ != Outcome::playing) return;
    ++ticks_;
    failure_ = judge();
    if (failure_ != Failure::none) outcome_ = Outcome::lost;
}

bool Attempt::play() {
    for (Events events; outcome_ == Outcome::playing; events.clear()) step(events);
    return outcome_ == Outcome::won;
}

bool solves(const Scene& scene, const Arrangement& arrangement) {
    const std::vector<TrayPart>& tray = scene.presentation.puzzle->tray;
    for (const Placement& placement : arrangement) {
        const TrayPart& part = tray.at(placement.part);
        if (std::ranges::count(arrangement, placement.part, &Placement::part) > part.count ||
            (!part.turns && placement.angle != 0.0f))
            return false;
    }
    const std::vector<bool> found = misfits(scene, arrangement);
    return std::ranges::count(found, true) == 0 && Attempt(scene, arrangement).play();
}

PuzzleFault fault_of(const Scene& scene) {
    const Puzzle& puzzle = *scene.presentation.puzzle;
    if (puzzle.goals.empty()) return PuzzleFault::no_goal;
    if (puzzle.tray.empty()) return PuzzleFault::empty_tray;
    if (scene.parts.bodies.size() > Puzzle::most_bodies) return PuzzleFault::too_large;
    if (solves(scene, {})) return PuzzleFault::wins_untouched;
    return solves(scene, puzzle.solution) ? PuzzleFault::none : PuzzleFault::unsolved;
}

Arrangement arrangement_by(PilotKind pilot, const Scene& scene, std::uint64_t seed) {
    if (pilot == PilotKind::idle) return {};
    Arrangement arrangement = scene.presentation.puzzle->solution;
    if (pilot == PilotKind::expert) return arrangement;
    Random random(seed);
    for (Placement& placement : arrangement) {
        const Vec2 way = direction(random.between(-pi, pi));
        placement.position += way * (std::sqrt(random.unit()) * finger_error * arena_of(scene).size().x);
    }
    return arrangement;
}

}  // namespace carom::sandbox
