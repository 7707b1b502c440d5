#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>

#include "replay/run.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// A run that is being raced, at the tick that the race has reached.
template <Game G>
class Ghost {
public:
    explicit Ghost(replay::Run<G> run) : run_(std::move(run)) {}

    void pace(std::int64_t tick) {
        tick_ = tick;
        typename G::Events muted;
        if (run_.position() + 1 == tick) run_.step({}, muted);
        if (run_.position() != std::min(tick, run_.length())) run_.seek(tick);
    }

    const io::RunInfo& info() const { return run_.info(); }
    bool has_ended() const { return tick_ >= info().ticks; }
    /// Null if only a trace of the run is known. `place` then says where it is.
    const typename G::View* view() const { return run_.trace().empty() ? &run_.game().view() : nullptr; }
    float place(float blend) const { return run_.trace().place_at(static_cast<double>(tick_ - 1) + blend); }
    std::int64_t score() const {
        if (view() != nullptr) return replay::GameTraits<G>::score_of(run_.game());
        return has_ended() ? info().score : run_.trace().score_at(tick_);
    }

private:
    replay::Run<G> run_;
    std::int64_t tick_ = 0;
};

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
