#include "scene/model.hpp"

#include <algorithm>

namespace carom::scene {
namespace {

/// Restates the end `a` of a joint in the world's frame.
void pin_to_world(JointDef& joint, const BodyState& frame) {
    joint.anchor_a = frame.to_world(joint.anchor_a);
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.reference_angle; }) kind.reference_angle += frame.angle;
            if constexpr (requires { kind.axis; }) kind.axis = rotated(kind.axis, frame.turn);
        },
        joint.kind);
}

}  // namespace

const Piece* Model::find(BodyId body) const {
    const auto found = std::ranges::find(pieces, body, &Piece::id);
    return found == pieces.end() ? nullptr : &*found;
}

const Link* Model::find(JointId joint) const {
    const auto found = std::ranges::find(links, joint, &Link::id);
    return found == links.end() ? nullptr : &*found;
}

BodyState Model::frame_of(BodyId body) const {
    return world.state(body).value_or(frame_at());
}

BodySet::BodySet(const std::vector<BodyId>& bodies) {
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        by_index_.resize(std::max<std::size_t>(by_index_.size(), bodies[place].index + 1));
        by_index_[bodies[place].index] = {bodies[place], place};
    }
}

std::optional<std::size_t> BodySet::place_of(BodyId body) const {
    if (body == BodyId{} || body.index >= by_index_.size() || by_index_[body.index].first != body)
        return std::nullopt;
    return by_index_[body.index].second;
}

Assembly extract(const Model& model, const std::vector<BodyId>& bodies) {
    const BodySet wanted(bodies);
    Assembly parts;
    std::vector<BodyId> taken;
    for (const Piece& piece : model.pieces) {
        if (!wanted.contains(piece.id)) continue;
        parts.bodies.push_back({*model.world.definition(piece.id), piece.look});
        taken.push_back(piece.id);
    }
    const BodySet places(taken);
    for (const Link& link : model.links) {
        JointDef joint = *model.world.definition(link.id);
        const std::optional<std::size_t> a = places.place_of(joint.a);
        const std::optional<std::size_t> b = places.place_of(joint.b);
        if (!b) continue;
        if (!a && joint.a != BodyId{}) {
            const BodyState holder = model.frame_of(joint.a);
            if (holder.type == BodyType::dynamic) continue;
            pin_to_world(joint, holder);
        }
        // A key that is down is no part of the scene.
        std::optional<Motor>* motor = motor_of(joint.kind);
        if (model.steering != 0 && link.look.drive != 0.0f && motor != nullptr && *motor)
            (*motor)->speed = 0.0f;
        joint.a = joint.b = {};
        parts.joints.push_back({joint, a, *b, link.look});
    }
    return parts;
}

}  // namespace carom::scene
