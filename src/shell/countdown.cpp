#include "shell/countdown.hpp"

#include <cmath>
#include <string>

namespace carom::ui {

void Countdown::start(float seconds) {
    constexpr int beats = 3;
    ticks_per_beat_ = static_cast<int>(std::lround(seconds * static_cast<float>(ticks_per_second_) / beats));
    ticks_left_ = beats * ticks_per_beat_;
}

int Countdown::spend(Context& context, int ticks) {
    for (; ticks > 0 && running(); --ticks) {
        if (--ticks_left_ % ticks_per_beat_ != 0) continue;
        context.host.play({sound::Wave::bell, running() ? 440.0f : 880.0f, running() ? 0.1f : 0.25f, 0.18f});
    }
    return ticks;
}

void Countdown::draw(Context& context) const {
    if (!running()) return;
    const Aabb& safe = context.viewport.safe;
    // Above the middle, where no game has its player's piece, and sheer enough to show a ball behind it.
    const Vec2 centre{safe.centre().x, mix(safe.min.y, safe.max.y, 0.34f)};
    const float radius = context.viewport.low() ? 26.0f : 36.0f;
    context.list.circle(centre, radius, {theme::night.faded(0.62f)});
    context.list.circle(centre, radius, {.colour = theme::amber, .outline = 2.0f});
    context.text.line(std::to_string((ticks_left_ - 1) / ticks_per_beat_ + 1), centre,
                      {.size = 1.25f * radius,
                       .colour = theme::ink,
                       .align = draw::Align::centre,
                       .weight = draw::Weight::bold,
                       .glow = 0.4f});
}

}  // namespace carom::ui
