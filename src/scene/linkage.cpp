#include "scene/linkage.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

namespace carom::scene {
namespace {

/// Adds each body that is tied to one of `bodies` and that `takes` accepts. It asks once for each.
void spread(const Model& model, JointId without, std::vector<BodyId>& bodies,
            const std::function<bool(BodyId)>& takes) {
    std::vector<std::pair<BodyId, BodyId>> ties;
    for (const Link& link : model.links) {
        const JointDef joint = *model.world.definition(link.id);
        if (link.id == without || std::holds_alternative<Spring>(joint.kind)) continue;
        ties.insert(ties.end(), {{joint.a, joint.b}, {joint.b, joint.a}});
        if (std::holds_alternative<Pulley>(joint.kind)) ties.emplace_back(joint.b, BodyId{});
    }
    std::ranges::sort(ties);
    std::set<BodyId> asked(bodies.begin(), bodies.end());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const BodyId body = bodies[i];
        for (auto tie = std::ranges::lower_bound(ties, std::pair(body, BodyId{}));
             tie != ties.end() && tie->first == body; ++tie) {
            if (asked.insert(tie->second).second && takes(tie->second)) bodies.push_back(tie->second);
        }
    }
}

/// Leaves only what bounds a mechanism's motion.
void make_limp(Assembly& parts) {
    constexpr float treacle = 12.0f;
    for (SceneBody& body : parts.bodies) {
        BodyDef& limp = body.definition;
        limp = {.type = limp.type == BodyType::dynamic ? limp.type : BodyType::fixed,
                .position = limp.position,
                .angle = limp.angle,
                .shapes = limp.shapes,
                .mass = 1.0f,
                .linear_drag = treacle,
                .angular_drag = treacle,
                .fixed_rotation = limp.fixed_rotation};
        for (ShapeDef& shape : limp.shapes) shape.collides = false;
    }
    std::erase_if(parts.joints, [](const SceneJoint& joint) {
        return std::holds_alternative<Spring>(joint.definition.kind);
    });
    for (SceneJoint& joint : parts.joints) {
        JointDef& limp = joint.definition;
        limp.break_force = limp.break_torque = std::nullopt;
        limp.restitution = 0.0f;
        if (std::optional<Motor>* motor = motor_of(limp.kind)) motor->reset();
    }
}

}  // namespace

std::vector<BodyId> with_attached(const Model& model, std::vector<BodyId> bodies) {
    std::vector<BodyId> open;
    for (const Piece& piece : model.pieces) {
        if (!piece.look.locked) open.push_back(piece.id);
    }
    const BodySet unlocked(open);
    spread(model, {}, bodies, [&](BodyId body) { return unlocked.contains(body); });
    return bodies;
}

Linkage linkage_of(const Model& model, BodyId body, JointId without) {
    Linkage linkage{.bodies = {body}};
    spread(model, without, linkage.bodies, [&](BodyId other) {
        const bool is_loose = model.frame_of(other).type == BodyType::dynamic;
        if (!is_loose) linkage.holders.push_back(other);
        return is_loose;
    });
    return linkage;
}

std::optional<Poser> Poser::of(const Model& model, BodyId body, Vec2 held_at) {
    const BodyState held = model.frame_of(body);
    if (held.type != BodyType::dynamic) return std::nullopt;
    Linkage linkage = linkage_of(model, body);
    if (linkage.holders.empty()) return std::nullopt;
    std::erase(linkage.holders, BodyId{});
    linkage.bodies.insert(linkage.bodies.end(), linkage.holders.begin(), linkage.holders.end());
    Assembly parts = extract(model, linkage.bodies);
    make_limp(parts);

    Poser poser;
    assert_accepted(poser.puppet_.redefine({.gravity = {}, .sleep = false}));
    const Result<Handles> made = assemble(poser.puppet_, parts);
    if (!made) return std::nullopt;
    const Handles handles = *made;
    const BodySet members(linkage.bodies);
    for (const Piece& piece : model.pieces) {
        if (members.contains(piece.id))
            poser.twins_.emplace_back(piece.id, handles.bodies[poser.twins_.size()]);
    }
    // What only hangs from lines is held by its centre, or it would spin in the hand.
    const bool is_pinned = std::ranges::any_of(model.links, [&](const Link& link) {
        const JointDef joint = *model.world.definition(link.id);
        return (joint.a == body || joint.b == body) && !spans(joint.kind);
    });
    const Vec2 grip = is_pinned ? held_at : held.centre;
    poser.offset_ = grip - held_at;
    const BodyId twin = std::ranges::find(poser.twins_, body, &std::pair<BodyId, BodyId>::first)->second;
    poser.hand_ = *poser.puppet_.create(JointDef{
        .kind = Drag{.damping_ratio = 1}, .b = twin, .anchor_a = grip, .anchor_b = held.to_local(grip)});
    return poser;
}

std::vector<Move> Poser::pull_to(const Model& model, Vec2 target) {
    // A large mechanism follows over several calls, so that none takes long.
    const std::size_t steps = std::clamp<std::size_t>(400 / twins_.size(), 2, 60);
    JointDef hand = *puppet_.definition(hand_);
    hand.anchor_a = target + offset_;
    if (!puppet_.redefine(hand_, hand)) return {};
    for (std::size_t step = 0; step < steps; ++step) puppet_.step();
    std::vector<Move> moves;
    for (const auto& [body, twin] : twins_) {
        const BodyState now = model.frame_of(body);
        const BodyState posed = *puppet_.state(twin);
        if (now.type != BodyType::dynamic) continue;
        moves.push_back({.bodies = {body},
                         .shift = posed.position - now.position,
                         .pivot = now.position,
                         .turn = posed.angle - now.angle,
                         .carries_joints = false});
    }
    return moves;
}

}  // namespace carom::scene
