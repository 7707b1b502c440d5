#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "ui/button.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// A faint grid over `area`, with a line through its corner every `pitch`.
void draw_grid(Context& context, const Aabb& area, float pitch = 40.0f, float opacity = 0.05f);

/// The rounded plate under a button or card. `lit` runs from 0, at rest, to 1, in focus.
void draw_plate(Context& context, const Aabb& box, Colour accent, float lit);

/// Draws a page's grid, heading and back button, closes the screen on that button or the back action,
/// and returns the room left below, at most `width` wide.
Aabb page(Context& context, std::string_view heading, float width);

/// A small caption in capitals over a large value, the pair centred on `anchor`'s height.
void draw_stat(Context& context, std::string_view caption, std::string_view value, Vec2 anchor,
               draw::TextStyle style);

/// 1234567 as "1,234,567".
std::string grouped(std::int64_t number);

enum class UiSound : std::uint8_t { move, accept, back };
void play_ui_sound(Context& context, UiSound kind);

}  // namespace carom::ui
