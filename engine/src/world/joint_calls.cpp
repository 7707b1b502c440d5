// The public calls that change one part of a joint.

#include <carom/world.hpp>

#include <type_traits>

namespace carom {
namespace {

/// Redefines a joint as `change` leaves its kind, if it can be called with that kind.
template <class Change>
Status change_part(World& world, JointId joint, const char* lack, const Change& change) {
    JointDef definition = world.definition(joint).value_or(JointDef{});
    const auto apply = [&change](auto& kind) {
        constexpr bool has_part = std::is_invocable_v<const Change&, decltype(kind)>;
        if constexpr (has_part) change(kind);
        return has_part;
    };
    // A stale handle is left for `redefine` to report.
    if (!std::visit(apply, definition.kind) && definition.b != BodyId{}) return Error{"joint", lack};
    return world.redefine(joint, definition);
}

}  // namespace

Status World::set_motor(JointId joint, std::optional<Motor> motor) {
    return change_part(*this, joint, "must be a revolute joint, a slider or a wheel to have a motor",
                       [&motor](auto& kind) -> decltype(void(kind.motor)) { kind.motor = motor; });
}

Status World::set_limit(JointId joint, std::optional<Limit> limit) {
    return change_part(*this, joint, "must be a revolute joint, a slider or a wheel to have a limit",
                       [&limit](auto& kind) -> decltype(void(kind.limit)) { kind.limit = limit; });
}

Status World::set_spring(JointId joint, float stiffness, float damping) {
    return change_part(*this, joint, "must be a spring or a wheel to have a stiffness",
                       [stiffness, damping](auto& kind) -> decltype(void(kind.stiffness)) {
                           kind.stiffness = stiffness;
                           kind.damping = damping;
                       });
}

}  // namespace carom
