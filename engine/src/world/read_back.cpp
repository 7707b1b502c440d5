#include "world/read_back.hpp"

namespace carom::detail {

BodyDef definition_of(const State& state, Index index) {
    const Body& body = state.bodies[index];
    const BodyIdentity& identity = state.identities[index];
    const BodyRecord& record = state.records[index];
    BodyDef definition{.type = body.type,
                       .position = record.origin,
                       .angle = static_cast<float>(record.angle),
                       .velocity = body.velocity,
                       .angular_velocity = body.spin,
                       .mass = identity.given_mass,
                       .inertia = identity.given_inertia,
                       .linear_drag = record.linear_drag,
                       .angular_drag = record.angular_drag,
                       .gravity_scale = record.gravity_scale,
                       .fixed_rotation = identity.fixed_rotation,
                       .max_speed = record.max_speed > 0.0f ? std::optional(record.max_speed) : std::nullopt,
                       .floor_friction = record.floor_friction,
                       .user_data = identity.user_data};
    for (Index s = record.first_shape; s != no_index; s = state.shapes[s].next) {
        const ShapeRecord& shape = state.shape_records[s];
        if (shape.id.index == definition.shapes.size()) definition.shapes.push_back(shape.definition);
    }
    return definition;
}

}  // namespace carom::detail
