// The length of a pulley's rope, and how it changes as the bodies move.

#include "joints/pulley.hpp"

namespace carom::detail {
namespace {

/// One side of the rope.
struct Strand {
    Strand(Vec2d pulley, Vec2d anchor, const Pose& pose)
        : arm(rotated(anchor, pose.turn)), apart((pose.centre - pulley) + arm), span(length(apart)) {}

    /// Away from the pulley, and of length 1 if `over` is the span.
    Vec2d way(double over) const { return over > 0.0 ? apart / over : Vec2d{}; }

    Vec2d arm;
    Vec2d apart;
    double span;
};

Gradient gradient_of(const Strand& a, Vec2d on_a, const Strand& b, Vec2d on_b) {
    return {on_b, -cross(a.arm, on_a), cross(b.arm, on_b), on_a + on_b};
}

}  // namespace

Measurement measure_pulley(const Constraint& of, const Pose& pose_a, const Pose& pose_b) {
    const Strand a{of.pulley_a, of.anchor_a, pose_a};
    const Strand b{of.pulley_b, of.anchor_b, pose_b};
    const Vec2d on_a = a.way(a.span) * of.sign;
    const Vec2d on_b = b.way(b.span) * (of.sign * of.ratio);
    return {of.sign * (a.span + of.ratio * b.span - of.rest), gradient_of(a, on_a, b, on_b), dot(a.arm, on_a),
            dot(b.arm, on_b)};
}

Gradient pulley_gradient(const Constraint& of, const Passage& passage_a, const Passage& passage_b) {
    const auto mean_span = [](Vec2d pulley, Vec2d anchor, const Passage& passage) {
        return 0.5 * (Strand{pulley, anchor, passage.start}.span + Strand{pulley, anchor, passage.end}.span);
    };
    const Strand a{of.pulley_a, of.anchor_a, passage_a.middle};
    const Strand b{of.pulley_b, of.anchor_b, passage_b.middle};
    return gradient_of(a, a.way(mean_span(of.pulley_a, of.anchor_a, passage_a)) * of.sign, b,
                       b.way(mean_span(of.pulley_b, of.anchor_b, passage_b)) * (of.sign * of.ratio));
}

}  // namespace carom::detail
