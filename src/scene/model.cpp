#include "scene/model.hpp"

#include <algorithm>

namespace carom::scene {

const Piece* Model::find(BodyId body) const {
    const auto found = std::ranges::find(pieces, body, &Piece::id);
    return found == pieces.end() ? nullptr : &*found;
}

const Link* Model::find(JointId joint) const {
    const auto found = std::ranges::find(links, joint, &Link::id);
    return found == links.end() ? nullptr : &*found;
}

BodyId Model::body_numbered(int serial) const {
    const auto found = std::ranges::lower_bound(pieces, serial, {}, &Piece::serial);
    return found != pieces.end() && found->serial == serial ? found->id : BodyId{};
}

JointId Model::joint_numbered(int serial) const {
    const auto found = std::ranges::lower_bound(links, serial, {}, &Link::serial);
    return found != links.end() && found->serial == serial ? found->id : JointId{};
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
            restate_end_a(joint, holder);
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
