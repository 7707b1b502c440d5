#pragma once

#include <cstdint>

#include "replay/run.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// Brings the replay that is being raced to the tick that the live run has reached.
template <class G>
void keep_pace(replay::Run<G>& ghost, std::int64_t tick) {
    typename G::Events muted;
    if (ghost.position() + 1 == tick) ghost.step({}, muted);
    if (ghost.position() != std::min(tick, ghost.length())) ghost.seek(tick);
}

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
