// Box2D 3.2 or later, with the four substeps that its manual advises.

#include <algorithm>
#include <memory>

#include <box2d/box2d.h>

#include "peers/peer.hpp"

namespace carom::bench {
namespace {

b2Vec2 theirs(Vec2 v) {
    return {v.x, v.y};
}

b2Rot turn_of(float angle) {
    return {direction(angle).x, direction(angle).y};
}

void add_shape(b2BodyId body, const ShapeDef& shape) {
    b2ShapeDef definition = b2DefaultShapeDef();
    definition.density = shape.material.density;
    definition.material.friction = shape.material.friction;
    definition.material.restitution = shape.material.restitution;
    if (!shape.collides) definition.filter.maskBits = 0;
    if (const auto* circle = std::get_if<Circle>(&shape.geometry)) {
        const b2Circle disc{theirs(shape.offset), circle->radius};
        b2CreateCircleShape(body, &definition, &disc);
    } else if (const auto* capsule = std::get_if<Capsule>(&shape.geometry)) {
        const b2Capsule rod{theirs(shape.offset + capsule->from), theirs(shape.offset + capsule->to),
                            capsule->radius};
        b2CreateCapsuleShape(body, &definition, &rod);
    } else if (const auto* polygon = std::get_if<Polygon>(&shape.geometry)) {
        std::vector<b2Vec2> corners(polygon->corners.size());
        std::transform(polygon->corners.begin(), polygon->corners.end(), corners.begin(), theirs);
        const b2Hull hull = b2ComputeHull(corners.data(), static_cast<int>(corners.size()));
        const b2Polygon convex = b2MakeOffsetPolygon(&hull, theirs(shape.offset), turn_of(shape.angle));
        b2CreatePolygonShape(body, &definition, &convex);
    } else {
        const Vec2 half = std::get<Box>(shape.geometry).size / 2;
        const b2Polygon box = b2MakeOffsetBox(half.x, half.y, theirs(shape.offset), turn_of(shape.angle));
        b2CreatePolygonShape(body, &definition, &box);
    }
}

b2BodyId add_body(b2WorldId world, const BodyDef& body) {
    b2BodyDef definition = b2DefaultBodyDef();
    definition.type = by_type(body.type, b2_dynamicBody, b2_staticBody, b2_kinematicBody);
    definition.position = theirs(body.position);
    definition.rotation = turn_of(body.angle);
    const b2BodyId id = b2CreateBody(world, &definition);
    for (const ShapeDef& shape : body.shapes) add_shape(id, shape);
    b2Body_SetLinearVelocity(id, theirs(body.velocity));
    b2Body_SetAngularVelocity(id, body.angular_velocity);
    return id;
}

b2JointDef joined_at(b2JointDef joint, b2BodyId a, b2BodyId b, Vec2 anchor) {
    joint.bodyIdA = a;
    joint.bodyIdB = b;
    joint.localFrameA.p = b2Body_GetLocalPoint(a, theirs(anchor));
    joint.localFrameB.p = b2Body_GetLocalPoint(b, theirs(anchor));
    return joint;
}

template <class Definition>
void add_motor(Definition& joint, const Motor& motor) {
    joint.enableMotor = true;
    joint.motorSpeed = motor.speed;
    joint.maxMotorTorque = motor.max_effort;
}

void add_joints(b2WorldId world, const Scene& scene, const std::vector<b2BodyId>& bodies) {
    for (const Hinge& hinge : scene.hinges) {
        b2RevoluteJointDef joint = b2DefaultRevoluteJointDef();
        joint.base = joined_at(joint.base, bodies[hinge.a], bodies[hinge.b], hinge.anchor);
        joint.enableLimit = hinge.limit.has_value();
        joint.lowerAngle = hinge.limit.value_or(Limit{}).lower;
        joint.upperAngle = hinge.limit.value_or(Limit{}).upper;
        if (hinge.motor) add_motor(joint, *hinge.motor);
        b2CreateRevoluteJoint(world, &joint);
    }
    for (const Axle& axle : scene.axles) {
        b2WheelJointDef joint = b2DefaultWheelJointDef();
        joint.base = joined_at(joint.base, bodies[axle.a], bodies[axle.b], scene.bodies[axle.b].position);
        joint.base.localFrameA.q = turn_of(pi / 2);
        joint.enableSpring = true;
        joint.hertz = axle.hertz;
        joint.dampingRatio = Axle::damping_ratio;
        add_motor(joint, axle.motor);
        b2CreateWheelJoint(world, &joint);
    }
}

float fraction_of(b2WorldId world, const Cast& cast) {
    if (cast.radius == 0) {
        const b2RayResult ray =
            b2World_CastRayClosest(world, theirs(cast.from), theirs(cast.travel), b2DefaultQueryFilter());
        return ray.hit ? ray.fraction : 1;
    }
    float first = 1;
    const b2ShapeProxy circle = b2MakeProxy(&b2Vec2_zero, 1, cast.radius);
    const auto clip = [](b2ShapeId /*shape*/, b2Pos /*point*/, b2Vec2 /*normal*/, float fraction,
                         void* nearest) { return *static_cast<float*>(nearest) = fraction; };
    b2World_CastShape(world, theirs(cast.from), &circle, theirs(cast.travel), b2DefaultQueryFilter(), clip,
                      &first);
    return first;
}

Stepper load(const Scene& scene) {
    b2WorldDef definition = b2DefaultWorldDef();
    definition.gravity = theirs(scene.world.gravity);
    definition.enableSleep = scene.world.sleep;
    const b2WorldId world = b2CreateWorld(&definition);
    const std::shared_ptr<void> owner{nullptr, [world](void* /*nothing*/) { b2DestroyWorld(world); }};
    const auto bodies = std::make_shared<std::vector<b2BodyId>>();
    for (const BodyDef& body : scene.bodies) bodies->push_back(add_body(world, body));
    add_joints(world, scene, *bodies);
    return {[world, owner] { b2World_Step(world, 1.0f / 60, 4); },
            [bodies](std::size_t i) {
                const b2BodyId body = (*bodies)[i];
                const auto position = b2Body_GetPosition(body);
                const b2Vec2 velocity = b2Body_GetLinearVelocity(body);
                const b2Rot turn = b2Body_GetRotation(body);
                // Its own arctangent is too rough to measure a joint by.
                return Sample{{position.x, position.y}, angle_of({turn.c, turn.s}), {velocity.x, velocity.y}};
            },
            [world, bodies, &scene](std::size_t i) {
                b2DestroyBody((*bodies)[i]);
                (*bodies)[i] = add_body(world, scene.bodies[i]);
            },
            [world](const Cast& cast) { return fraction_of(world, cast); }};
}

}  // namespace

Engine engine_to_measure(const std::string& /*variant*/) {
    return engine_from(load);
}

}  // namespace carom::bench
