#pragma once

#include <emscripten/val.h>

#include "ui/input/device_event.hpp"

namespace carom::platform {

/// What a `GameEvent` of web/app/game.d.ts means to the screens.
ui::DeviceEvent translate_page_event(const emscripten::val& event);

}  // namespace carom::platform
