#pragma once

#include <emscripten/val.h>

#include "app/app.hpp"

namespace carom::platform {

/// What is on the screen, as the `Description` of web/app/game.d.ts. It changes nothing.
emscripten::val describe(ui::App& app, const std::vector<draw::Caption>& captions);
/// Likewise its `Narration`.
emscripten::val narrate(ui::App& app, const std::vector<draw::Caption>& captions);

}  // namespace carom::platform
