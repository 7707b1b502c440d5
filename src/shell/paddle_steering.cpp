#include "shell/paddle_steering.hpp"

#include <algorithm>

namespace carom::ui {

std::optional<float> PaddleSteering::target(const Controls& controls, const draw::Space& field, float x,
                                            float least, float most) {
    const Steering steering = controls.steering();
    if (steering.by_drag) {
        // Stopping at the wall means that the paddle turns back the moment that the hand does.
        dragged_to_ = std::clamp(dragged_to_.value_or(x) + steering.drag / field.scale, least, most);
        return dragged_to_;
    }
    dragged_to_.reset();
    if (steering.device != Device::mouse) return std::nullopt;
    return field.from_pixels(controls.pointer().position).x;
}

bool asks_to_launch(const Context& context, const Controls& controls) {
    const Pointer& pointer = controls.pointer();
    // A finger launches as it lifts from a tap, which leaves it free to place the paddle first.
    const bool tapped = pointer.released &&
                        length(pointer.position - pointer.pressed_at) < 14.0f * context.viewport.space.scale;
    return controls.pressed(Action::launch) || (pointer.touch ? tapped : pointer.pressed);
}

}  // namespace carom::ui
