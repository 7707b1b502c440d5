#include "games/topple/rules/trial.hpp"

#include <algorithm>
#include <limits>

#include "games/topple/rules/bodies.hpp"

namespace carom::topple {

std::optional<Refusal> refusal_of(const Level& level) {
    World world;
    std::vector<BodyId> bodies;
    for (const PieceDef& piece : level.pieces) {
        const Result<BodyId> body = world.create(body_of(piece));
        if (!body) return Refusal{false, bodies.size(), body.error()};
        bodies.push_back(*body);
    }
    for (std::size_t i = 0; i < level.joints.size(); ++i) {
        const Result<JointId> joint = world.create(joint_of(level, level.joints[i], bodies));
        if (!joint) return Refusal{true, i, joint.error()};
    }
    return std::nullopt;
}

// A machine gets time for a few turns.
StandingCheck::StandingCheck(const Level& level)
    : game_(setup_for(level, 1)),
      may_move_(is_machine(level)),
      ticks_left_(ticks_in(may_move_ ? 40 : 8)),
      unsteady_(level.pieces.size()) {}

void StandingCheck::look() {
    constexpr float most_shift = 0.2f;
    const View& view = game_.view();
    // The first to go are the cause, so it stops soon after them.
    const auto mark = [&](std::size_t place) {
        unsteady_[place] = true;
        ticks_left_ = std::min(ticks_left_, ticks_in(0.5f));
    };
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        const Piece& piece = view.pieces[i];
        const PieceDef& placed = view.level->pieces[i];
        const float swing = placed.shape.kind == ShapeKind::circle ? 0 : reach_of(placed.shape);
        const float shift =
            length(piece.position - placed.position) + std::abs(piece.angle - placed.angle) * swing;
        if (piece.standing != Standing::up || piece.damage > 0 || (!may_move_ && shift > most_shift)) mark(i);
    }
    for (std::size_t i = 0; i < view.links.size(); ++i) {
        if (!view.links[i].whole) mark(view.level->joints[i].b);
    }
}

bool StandingCheck::play(int ticks) {
    for (Events events; ticks > 0 && ticks_left_ > 0; --ticks, events.clear()) {
        --ticks_left_;
        game_.step({}, events);
        look();
    }
    return ticks_left_ == 0;
}

std::vector<std::size_t> StandingCheck::unsteady() const {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < unsteady_.size(); ++i) {
        if (unsteady_[i]) places.push_back(i);
    }
    return places;
}

std::vector<std::size_t> unsteady_pieces(const Level& level) {
    StandingCheck check(level);
    check.play(std::numeric_limits<int>::max());
    return check.unsteady();
}

Trial::Trial(const Level& level, PilotKind pilot, std::uint64_t seed)
    : game_(setup_for(level, seed)), pilot_(pilot, seed) {}

bool Trial::play(int ticks) {
    const auto has_ended = [&] { return game_.outcome() != Outcome::playing || view().ticks >= most_ticks; };
    for (Events events; ticks > 0 && !has_ended(); --ticks, events.clear())
        game_.step(pilot_.steer(view()), events);
    return has_ended();
}

float Trial::seconds() const {
    return static_cast<float>(won() ? view().results.back().ticks : view().ticks) * tick_seconds;
}

}  // namespace carom::topple
