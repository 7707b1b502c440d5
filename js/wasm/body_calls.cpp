// The calls on one body, whose handle is their first argument.

#include "call.hpp"

namespace carom::js {

CAROM_CALL(body_create) {
    return reply_or_refuse(world->create(take<BodyDef>()));
}

CAROM_CALL(body_destroy) {
    return reply_or_refuse(world->destroy(take<BodyId>()));
}

CAROM_CALL(body_exists) {
    return reply(world->state(take<BodyId>()).has_value());
}

CAROM_CALL(body_state) {
    const std::optional<BodyState> state = world->state(take<BodyId>());
    return state ? reply(*state) : refuse_destroyed("body");
}

CAROM_CALL(body_definition) {
    std::optional<BodyDef> definition = world->definition(take<BodyId>());
    return definition ? reply(*std::move(definition)) : refuse_destroyed("body");
}

CAROM_CALL(body_redefine) {
    const auto body = take<BodyId>();
    std::optional<BodyDef> definition = world->definition(body);
    if (!definition) return refuse_destroyed("body");
    stream(*definition);
    return reply_or_refuse(world->redefine(body, *definition));
}

CAROM_CALL(shape_redefine) {
    const auto shape = take<ShapeId>();
    std::optional<BodyDef> definition = world->definition(shape.body);
    if (!definition || shape.index >= definition->shapes.size()) return refuse_destroyed("shape");
    stream(definition->shapes[shape.index]);
    return reply_or_refuse(world->redefine(shape.body, *definition));
}

CAROM_CALL(body_set_transform) {
    const auto body = take<BodyId>();
    BodyState state = world->state(body).value_or(BodyState{});
    stream(state.position, state.angle);
    return reply_or_refuse(world->set_transform(body, state.position, state.angle));
}

CAROM_CALL(body_set_velocity) {
    const auto body = take<BodyId>();
    BodyState state = world->state(body).value_or(BodyState{});
    stream(state.velocity, state.angular_velocity);
    return reply_or_refuse(world->set_velocity(body, state.velocity, state.angular_velocity));
}

CAROM_CALL(body_apply_force) {
    const auto body = take<BodyId>();
    const auto force = take<Vec2>();
    return reply_or_refuse(world->apply_force(body, force, take<std::optional<Vec2>>()));
}

CAROM_CALL(body_apply_impulse) {
    const auto body = take<BodyId>();
    const auto impulse = take<Vec2>();
    return reply_or_refuse(world->apply_impulse(body, impulse, take<std::optional<Vec2>>()));
}

CAROM_CALL(body_apply_torque) {
    const auto body = take<BodyId>();
    return reply_or_refuse(world->apply_torque(body, take<float>()));
}

CAROM_CALL(character_create) {
    const auto character = take<Character>();
    return reply_or_refuse(create_character(*world, character.definition, character.position));
}

CAROM_CALL(character_move) {
    auto character = take<Character>();
    const Status moved = move_character(*world, character, take(1.0f / 60.0f));
    return moved ? reply(character) : refuse(moved.error());
}

}  // namespace carom::js
