#pragma once

#include <string>

#include "io/run_info.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// Names the ghost and its score, centred on `anchor`.
inline void draw_ghost_score(Context& context, const io::RunInfo& ghost, const std::string& score,
                             Vec2 anchor) {
    context.text.line(
        context.tr("replay.ghost_score", score) + (ghost.practice ? " · " + context.tr("game.practice") : ""),
        anchor,
        {.size = 16,
         .colour = theme::violet.lighter(0.3f),
         .align = draw::Align::centre,
         .weight = draw::Weight::bold,
         .tracking = 0.08f,
         .even_digits = true});
}

}  // namespace carom::ui
