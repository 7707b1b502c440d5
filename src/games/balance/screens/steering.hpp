#pragma once

#include "games/balance/rules/input.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// Turns one player's devices into the tilt of a rod.
class RodSteering {
public:
    /// `field` is where the field is drawn. Call it once a frame.
    balance::Input read(const Context& context, const Controls& controls, const draw::Space& field);
    /// Of a mouse from the field's centre, in field pixels.
    float offset() const { return dragged_offset_; }

private:
    float dragged_offset_ = 0.0f;
};

/// How far a player lifts their end of a rod: by any key or button, by a stick's lean, or by the height of a
/// pointer within `area`, which is in pixels.
balance::Input lift_of(const Controls& controls, const Aabb& area);

}  // namespace carom::ui
