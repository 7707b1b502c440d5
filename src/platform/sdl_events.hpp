#pragma once

#include <optional>

#include <SDL.h>

#include "ui/input/device_event.hpp"
#include "ui/viewport.hpp"

namespace carom::platform {

/// What an SDL event means to the screens, if anything. It also opens and closes pads as they come and go.
std::optional<ui::DeviceEvent> translate(const SDL_Event& event, const ui::Display& display);

}  // namespace carom::platform
