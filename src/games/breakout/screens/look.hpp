#pragma once

#include "games/breakout/rules/pack.hpp"
#include "games/breakout/rules/view.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// A pack's colour, lifted if it would be lost against the background.
Colour neon(Rgb rgb);

/// The halo of a brick. Halos go under all bricks, so they are drawn in a pass of their own.
void draw_brick_glow(draw::DrawList& list, const breakout::Brick& brick);
/// Each kind has a pattern as well as a colour, and damage shows as cracks. `flash` whitens it.
void draw_brick(Context& context, const breakout::Brick& brick, float flash = 0.0f);

/// Green for good, red for bad, amber for points and violet for a mystery.
Colour power_colour(breakout::Power power);
/// Good drops are discs and bad ones are diamonds, each with its own icon. One that is stretched has wings.
void draw_drop(Context& context, breakout::Power power, Vec2 centre, float radius, float stretch = 0.0f);

/// A level in miniature, to fit `box`.
void draw_level_thumbnail(Context& context, const breakout::Rules& rules, const breakout::Level& level,
                          const Aabb& box);

}  // namespace carom::ui
