#include "games/topple/rules/trial.hpp"

#include <algorithm>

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

std::vector<std::size_t> unsteady_pieces(const Level& level) {
    constexpr float most_shift = 0.2f;
    const bool may_move = is_machine(level);
    Game game(setup_for(level, 1));
    const View& view = game.view();
    std::vector<bool> unsteady(level.pieces.size());
    // The first to go are the cause, so it stops soon after them. A machine gets time for a few turns.
    int ticks_left = ticks_in(may_move ? 40 : 8);
    const auto mark = [&](std::size_t place) {
        unsteady[place] = true;
        ticks_left = std::min(ticks_left, ticks_in(0.5f));
    };
    for (Events events; ticks_left-- > 0; events.clear()) {
        game.step({}, events);
        for (std::size_t i = 0; i < view.pieces.size(); ++i) {
            const Piece& piece = view.pieces[i];
            const PieceDef& placed = level.pieces[i];
            const float swing = placed.shape.kind == ShapeKind::circle ? 0 : reach_of(placed.shape);
            const float shift =
                length(piece.position - placed.position) + std::abs(piece.angle - placed.angle) * swing;
            if (piece.standing != Standing::up || piece.damage > 0 || (!may_move && shift > most_shift))
                mark(i);
        }
        for (std::size_t i = 0; i < view.links.size(); ++i) {
            if (!view.links[i].whole) mark(level.joints[i].b);
        }
    }
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < unsteady.size(); ++i) {
        if (unsteady[i]) places.push_back(i);
    }
    return places;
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
