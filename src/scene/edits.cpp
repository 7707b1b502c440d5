#include "scene/edits.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

namespace carom::scene {
namespace {

/// Restates a joint so that it is at ease again after one of its ends alone has moved.
void carry_still_end(JointDef& joint, bool a_moved, const Model& model, const Move& move) {
    const BodyState still = model.frame_of(a_moved ? joint.b : joint.a);
    Vec2& anchor = a_moved ? joint.anchor_b : joint.anchor_a;
    anchor = still.to_local(moved_point(still.to_world(anchor), move));
    std::visit(
        [&](auto& kind) {
            if constexpr (requires { kind.reference_angle; })
                kind.reference_angle += a_moved ? -move.turn : move.turn;
            if constexpr (requires { kind.axis; }) {
                if (!a_moved) kind.axis = rotated(kind.axis, direction(move.turn));
            }
        },
        joint.kind);
}

/// Brings a joint along with the one or two of its bodies that have moved. Returns whether to redefine it.
bool carry_joint(JointDef& joint, bool a_moved, bool b_moved, const Model& model, const Move& move) {
    if (std::holds_alternative<Spring>(joint.kind) || std::holds_alternative<Gear>(joint.kind)) return false;
    if (a_moved != b_moved) carry_still_end(joint, a_moved, model, move);
    auto* pulley = std::get_if<Pulley>(&joint.kind);
    if (pulley == nullptr) return a_moved != b_moved;
    pulley->pulley_a = moved_point(pulley->pulley_a, move);
    pulley->pulley_b = moved_point(pulley->pulley_b, move);
    return true;
}

}  // namespace

Result<Selection> make_edit(Model& model, const Add& edit) {
    const Result<Handles> result = assemble(model.world, edit.parts);
    if (!result) return result.error();
    const Handles made = *result;
    for (std::size_t i = 0; i < made.bodies.size(); ++i) {
        const SceneBody& body = edit.parts.bodies[i];
        model.pieces.push_back(
            {made.bodies[i], body.look, body.definition.gravity_scale, ++model.last_serial});
    }
    for (std::size_t i = 0; i < made.joints.size(); ++i)
        model.links.push_back({made.joints[i], edit.parts.joints[i].look, ++model.last_link_serial});
    return Selection{made.bodies, made.joints};
}

Result<Selection> make_edit(Model& model, const Erase& edit) {
    World& world = model.world;
    for (const JointId joint : edit.parts.joints) {
        if (world.state(joint)) assert_accepted(world.destroy(joint));
    }
    for (const BodyId body : edit.parts.bodies) {
        if (world.state(body)) assert_accepted(world.destroy(body));
    }
    std::erase_if(model.pieces, [&](const Piece& piece) { return !world.state(piece.id); });
    std::erase_if(model.links, [&](const Link& link) { return !world.state(link.id); });
    return {};
}

Result<Selection> make_edit(Model& model, const Move& edit) {
    World& world = model.world;
    for (const BodyId id : edit.bodies) {
        const std::optional<BodyState> body = world.state(id);
        if (!body) continue;
        const Status placed =
            world.set_transform(id, moved_point(body->position, edit), body->angle + edit.turn);
        if (!placed) return placed.error();
        if (body->type == BodyType::dynamic && edit.stops) assert_accepted(world.set_velocity(id, {}, 0.0f));
    }
    if (!edit.carries_joints) return {};
    const BodySet moved(edit.bodies);
    Result<Selection> result;
    for (const Link& link : model.links) {
        JointDef joint = *world.definition(link.id);
        const bool a_moved = moved.contains(joint.a);
        const bool b_moved = moved.contains(joint.b);
        if (!(a_moved || b_moved) || !carry_joint(joint, a_moved, b_moved, model, edit)) continue;
        if (const Status carried = world.redefine(link.id, joint); !carried) result = carried.error();
    }
    return result;
}

Result<Selection> make_edit(Model& model, const Alter& edit) {
    if (const Status altered = model.world.redefine(edit.body, edit.to.definition); !altered)
        return altered.error();
    Piece& piece = *std::ranges::find(model.pieces, edit.body, &Piece::id);
    piece.look = edit.to.look;
    piece.gravity_scale = edit.to.definition.gravity_scale;
    return {};
}

Result<Selection> make_edit(Model& model, const Join& edit) {
    if (edit.replaces == JointId{}) {
        const Result<JointId> id = model.world.create(edit.definition);
        if (!id) return id.error();
        model.links.push_back({*id, edit.look, ++model.last_link_serial});
        return Selection{.joints = {*id}};
    }
    const auto old = std::ranges::find(model.links, edit.replaces, &Link::id);
    if (old == model.links.end()) return {};
    if (const Status changed = model.world.redefine(old->id, edit.definition); !changed)
        return changed.error();
    old->look = edit.look;
    return {};
}

Vec2 moved_point(Vec2 point, const Move& move) {
    if (move.turn == 0.0f) return point + move.shift;
    return move.pivot + rotated(point - move.pivot, direction(move.turn)) + move.shift;
}

}  // namespace carom::scene
