#include <cmath>

#include "state/restraints.hpp"
#include "state/step.hpp"

namespace carom::detail {

void apply_half_drag(Body& body, const BodyRecord& record, float seconds) {
    // The reciprocal of the series for exp(x) is repeatable, and never overshoots however large x is.
    const auto decay = [](float x) { return 1.0f / (1.0f + x * (1.0f + x * (0.5f + x * (1.0f / 6.0f)))); };
    if (record.linear_drag > 0.0f) body.velocity *= decay(0.5f * seconds * record.linear_drag);
    if (record.angular_drag > 0.0f) body.spin *= decay(0.5f * seconds * record.angular_drag);
}

void launch(const Step& step, Index index) {
    State& state = step.state;
    Body& body = state.bodies[index];
    const BodyRecord& record = state.records[index];
    if (body.dynamic()) {
        apply_half_drag(body, record, step.seconds);
        body.acceleration =
            bounded(state.definition.gravity * record.gravity_scale + record.force * body.inverse_mass,
                    max_magnitude / step.seconds);
        if (is_restrained(record)) launch_restraints(step, index);
    }
    const float spin_change = spin_change_of(body, record, step.seconds);
    Path& path = step.scratch.paths[index];
    path.set_course(body.velocity, body.acceleration, body.spin + 0.5f * spin_change,
                    {body.velocity + body.acceleration * step.seconds, body.spin + spin_change});
    const float unborne =
        body.load > 0.0f ? 0.0f : std::abs(body.acceleration.x) + std::abs(body.acceleration.y);
    const float speed = length(body.velocity) + unborne * step.seconds;
    body.travel = most(body.travel, (speed + std::abs(path.turn_rate) * record.turn_radius) * step.seconds);
}

}  // namespace carom::detail
