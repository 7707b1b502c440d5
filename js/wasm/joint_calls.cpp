// The calls on one joint, whose handle is their first argument.

#include "call.hpp"

namespace carom::js {

CAROM_CALL(joint_create) {
    return reply_or_refuse(world->create(take<JointDef>()));
}

CAROM_CALL(joint_destroy) {
    return reply_or_refuse(world->destroy(take<JointId>()));
}

CAROM_CALL(joint_exists) {
    return reply(world->definition(take<JointId>()).has_value());
}

CAROM_CALL(joint_state) {
    const std::optional<JointState> state = world->state(take<JointId>());
    return state ? reply(*state) : refuse_destroyed("joint");
}

CAROM_CALL(joint_definition) {
    const std::optional<JointDef> definition = world->definition(take<JointId>());
    return definition ? reply(*definition) : refuse_destroyed("joint");
}

CAROM_CALL(joint_redefine) {
    const auto joint = take<JointId>();
    const std::optional<JointDef> definition = world->definition(joint);
    return definition ? reply_or_refuse(world->redefine(joint, take(*definition)))
                      : refuse_destroyed("joint");
}

}  // namespace carom::js
