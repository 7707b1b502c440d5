#include "games/sandbox/rules/new_bodies.hpp"

#include <utility>

namespace carom::sandbox {

void follow_dial(BodyDef& body, Dial dial, const Dials& dials) {
    const bool loose = body.type == BodyType::dynamic;
    if (dial == Dial::drag && loose) body.linear_drag = body.angular_drag = dials.drag;
    for (ShapeDef& shape : body.shapes) {
        if (dial == Dial::bounce) shape.material.restitution = loose ? dials.bounce : 0.0f;
        if (dial != Dial::friction) continue;
        shape.material.friction = dials.friction;
        shape.material.static_friction.reset();
    }
}

SceneBody new_body(BodyDef body, const Dials& dials) {
    for (const Dial dial : {Dial::bounce, Dial::friction, Dial::drag}) follow_dial(body, dial, dials);
    return {std::move(body)};
}

}  // namespace carom::sandbox
