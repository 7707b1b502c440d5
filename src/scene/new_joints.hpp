#pragma once

/// Turns a stroke of a joint's tool into that joint.

#include <cstdint>
#include <optional>

#include "scene/edits.hpp"

namespace carom::scene {

enum class JointPreset : std::uint8_t { hinge, motor, weld, spring, rope, rod, slider, gear, pulley, wheel };

/// Whether it is made by a drag from one point to another, and not by a click.
inline bool is_drawn_out(JointPreset kind) {
    return kind >= JointPreset::spring && kind <= JointPreset::pulley;
}

struct Stroke {
    Vec2 from;
    Vec2 to;
    float top = 0.0f;    ///< The greatest height on the way.
    float reach = 0.0f;  ///< How far a point may miss a body.
    /// Unless 0, the joint lies on a grid this fine, and one on the seam between two bodies joins them.
    float pitch = 0.0f;
};

/// A hinge, motor, weld or wheel joins the front two bodies at `to`, and a slider those at `from`. The others
/// join the front body at each end. Where there is no body it holds on to the world, which a gear or a pulley
/// cannot. Nothing if it would hold no loose body.
std::optional<Join> new_joint(const Model& model, JointPreset kind, const Stroke& stroke);

}  // namespace carom::scene
