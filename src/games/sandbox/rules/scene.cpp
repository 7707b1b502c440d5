#include "games/sandbox/rules/scene.hpp"

namespace carom::sandbox {

JointDef with_handles(const SceneJoint& joint, const std::vector<BodyId>& bodies) {
    JointDef definition = joint.definition;
    definition.a = joint.a ? bodies.at(*joint.a) : BodyId{};
    definition.b = bodies.at(joint.b);
    return definition;
}

Result<Handles> assemble(World& world, const Assembly& parts) {
    Handles made;
    const auto give_up = [&](const Error& error) {
        for (const BodyId body : made.bodies) assert_accepted(world.destroy(body));
        return error;
    };
    for (const SceneBody& body : parts.bodies) {
        const Result<BodyId> id = world.create(body.definition);
        if (!id) return give_up(id.error());
        made.bodies.push_back(*id);
    }
    for (const SceneJoint& joint : parts.joints) {
        const Result<JointId> id = world.create(with_handles(joint, made.bodies));
        if (!id) return give_up(id.error());
        made.joints.push_back(*id);
    }
    return made;
}

BodyState frame_at(Vec2 position, float angle) {
    return {.type = BodyType::fixed,
            .position = position,
            .angle = angle,
            .turn = direction(angle),
            .centre = position};
}

std::optional<Motor>* motor_of(JointKind& kind) {
    if (auto* hinge = std::get_if<Revolute>(&kind)) return &hinge->motor;
    if (auto* slider = std::get_if<Slider>(&kind)) return &slider->motor;
    if (auto* wheel = std::get_if<Wheel>(&kind)) return &wheel->motor;
    return nullptr;
}

}  // namespace carom::sandbox
