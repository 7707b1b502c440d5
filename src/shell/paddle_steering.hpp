#pragma once

#include <optional>

#include "ui/context.hpp"

namespace carom::ui {

/// Steers something left and right by the mouse's place, or by the drag of a finger or a captured mouse.
class PaddleSteering {
public:
    /// Where the pointer wants a paddle that is at `x` and can go from `least` to `most`, all in the units of
    /// `field`. Nothing while keys or a pad are in charge. Call it once a frame.
    std::optional<float> target(const Controls& controls, const draw::Space& field, float x, float least,
                                float most);

private:
    std::optional<float> dragged_to_;
};

/// Whether this frame has the launch's key or button, a click or a tap.
bool asks_to_launch(const Context& context, const Controls& controls);

}  // namespace carom::ui
