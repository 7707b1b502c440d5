#include "games/balance/screens/steering.hpp"

#include <algorithm>
#include <cmath>

#include "games/balance/rules/pack.hpp"
#include "games/balance/screens/choices.hpp"

namespace carom::ui {

balance::Input RodSteering::read(const Context& context, const Controls& controls, const draw::Space& field) {
    using balance::Input;
    const Steering steering = controls.steering();
    const Pointer& pointer = controls.pointer();
    const float offset = field.from_pixels(pointer.position).x - balance::field_centre.x;
    if (steering.device == Device::mouse) {
        const float dragged = dragged_offset_ + steering.drag / field.scale;
        dragged_offset_ =
            std::clamp(steering.by_drag ? dragged : offset, -balance::pointer_reach, balance::pointer_reach);
        return Input::pointer(dragged_offset_);
    }
    if (steering.device == Device::touch && pointer.down)
        return Input::touch(offset * context.settings().pointer_sensitivity);
    if (steering.axis == 0.0f && steering.tilt && steers_by_tilt(context))
        return Input::device_tilt(*steering.tilt);
    if (steering.device == Device::touch) return Input::touch(0.0f);
    const bool by_cross = controls.held(PadButton::left) || controls.held(PadButton::right);
    if (steering.device == Device::pad && !by_cross) return Input::stick(steering.axis);
    return Input::keys(static_cast<int>(std::lround(steering.axis)));
}

balance::Input lift_of(const Controls& controls, const Aabb& area) {
    using balance::Input;
    using enum io::Binding;
    const Pointer& pointer = controls.pointer();
    const Device device = controls.last_device();
    if (device == Device::mouse || (device == Device::touch && pointer.down)) {
        const float height = (area.max.y - pointer.position.y) / area.size().y;
        return Input::stick(std::clamp((height - 0.1f) / 0.6f, 0.0f, 1.0f));
    }
    if (device == Device::pad && controls.stick() != Vec2{}) return Input::stick(length(controls.stick()));
    const bool holds = controls.held(left) || controls.held(right) || controls.held(launch) ||
                       controls.held(PadButton::south) || controls.held(PadButton::up);
    return Input::keys(holds ? 1 : 0);
}

}  // namespace carom::ui
