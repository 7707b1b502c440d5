#include "joints/coordinates.hpp"

#include "joints/multibody.hpp"

namespace carom::detail {
namespace {

JointCoordinate read_coordinate(const State& state, const JointDef& joint, Constraint of) {
    const Index a = joint.a.index;
    const Index b = joint.b.index;
    of.anchor_a = widened(joint.anchor_a) - widened(state.records[a].local_centre);
    of.anchor_b = widened(joint.anchor_b) - widened(state.records[b].local_centre);
    const Measurement now = measure(of, pose_of(state, a), pose_of(state, b));
    return {now.value, now.gradient.rate(twist_of(state.bodies[a]), twist_of(state.bodies[b]))};
}

}  // namespace

JointCoordinate joint_angle(const State& state, const JointDef& joint) {
    Constraint angle{.coordinate = Coordinate::angle};
    if (const auto* revolute = std::get_if<Revolute>(&joint.kind)) angle.rest = revolute->reference_angle;
    if (const auto* weld = std::get_if<Weld>(&joint.kind)) angle.rest = weld->reference_angle;
    if (const auto* slider = std::get_if<Slider>(&joint.kind)) angle.rest = slider->reference_angle;
    return read_coordinate(state, joint, angle);
}

JointCoordinate joint_travel(const State& state, const JointDef& joint) {
    const auto along = [](Vec2 axis) {
        return Constraint{.coordinate = Coordinate::along_a, .axis = widened(axis) / length(widened(axis))};
    };
    Constraint travel{.coordinate = Coordinate::distance};
    if (const auto* slider = std::get_if<Slider>(&joint.kind)) travel = along(slider->axis);
    if (const auto* wheel = std::get_if<Wheel>(&joint.kind)) travel = along(wheel->axis);
    if (const auto* pulley = std::get_if<Pulley>(&joint.kind)) {
        travel = {.coordinate = Coordinate::pulley,
                  .ratio = pulley->ratio,
                  .pulley_a = widened(pulley->pulley_a),
                  .pulley_b = widened(pulley->pulley_b)};
    }
    return read_coordinate(state, joint, travel);
}

void mesh_gear(const State& state, Joint& joint) {
    if (const auto* gear = std::get_if<Gear>(&joint.definition.kind))
        joint.gear_phase = state.records[joint.b()].angle - gear->ratio * state.records[joint.a()].angle;
}

void fit_pulley(const State& state, JointDef& joint) {
    auto* pulley = std::get_if<Pulley>(&joint.kind);
    if (pulley == nullptr || pulley->length) return;
    // What reads back must be valid in a definition.
    const auto present = static_cast<float>(joint_travel(state, joint).value);
    pulley->length = least(most(present, tolerance::min_length), max_magnitude);
}

}  // namespace carom::detail
