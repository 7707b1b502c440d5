#include "games/balance/screens/layout.hpp"

#include <algorithm>

namespace carom::ui {

BalanceLayout::BalanceLayout(const Viewport& viewport, float reach, bool with_panel)
    : play(viewport.safe), tuning(with_panel) {
    const bool upright = viewport.portrait();
    if (with_panel) {
        panel = (upright ? cut_bottom(play, std::min(372.0f, 0.46f * play.size().y))
                         : cut_left(play, viewport.low() ? 270.0f : 310.0f))
                    .grown(-8.0f);
    }
    if (with_panel && play.size().y > 360.0f) {
        plot = cut_bottom(play, std::clamp(play.size().y * 0.2f, 60.0f, 130.0f));
        plot = {plot.min + Vec2{upright ? 8.0f : 0.0f, 0.0f}, plot.max - Vec2{8.0f, upright ? 0.0f : 8.0f}};
    }
    // There are no walls, so where height is scarce the sky and the ground may be cropped.
    const bool cramped = play.size().y < 480.0f;
    const Aabb shown{{balance::field_centre.x - reach, cramped ? 40.0f : 0.0f},
                     {balance::field_centre.x + reach, 600.0f}};
    field = draw::Space::fitting(shown, viewport.space.to_pixels(play));

    const auto height_of = [&](float y) {
        return viewport.space.from_pixels(field.to_pixels(Vec2{0.0f, y})).y;
    };
    const float middle = play.centre().x;
    const bool narrow = play.size().x < 520.0f;
    timer_size = cramped ? 40.0f : 60.0f;
    title = play.min + Vec2{18.0f, 32.0f};
    timer = {middle, play.min.y + (cramped ? 28.0f : 44.0f)};
    if (narrow && !with_panel) timer.y = std::max(play.min.y + 96.0f, height_of(0.0f) - 70.0f);
    gust = {middle, std::max(timer.y + timer_size + (with_panel ? 14.0f : 26.0f), height_of(135.0f))};
    gauge = {middle, std::min(play.max.y - (cramped ? 16.0f : 28.0f), height_of(600.0f) + 110.0f)};
}

}  // namespace carom::ui
