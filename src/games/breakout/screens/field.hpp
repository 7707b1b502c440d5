#pragma once

#include "games/breakout/screens/effects.hpp"

namespace carom::ui {

/// Draws the playing field through `space`, with moving things `blend` of the way into the last tick.
/// A field that is one seat's has walls and a paddle of its colour.
void draw_field(Context& context, const breakout::View& view, const BreakoutEffects& effects,
                const draw::Space& space, float blend, std::optional<int> seat = {});

/// Draws the paddle and balls of a run that is being raced, in outline.
void draw_ghost(draw::DrawList& list, const breakout::View& view, const draw::Space& space, float blend);

}  // namespace carom::ui
