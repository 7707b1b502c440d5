#include "games/topple/screens/play/tempo.hpp"

#include <algorithm>
#include <cmath>

#include "ui/theme.hpp"

namespace carom::ui::topple_look {
namespace {

float stop_seconds_for(const topple::Event& event) {
    using enum topple::EventKind;
    if (event.kind == shield_fell) return 0.11f;
    if (event.kind == blasted && event.size > 2) return 0.07f;
    const bool is_big =
        event.kind == broke && (event.size > 1.4f || event.material == topple::Material::core);
    return is_big || (event.kind == joint_broke && event.count == 0) ? 0.055f : 0;
}

}  // namespace

void Tempo::follow(const topple::View& view, const topple::Events& events, bool calm) {
    // Stops any closer together would feel like a stutter.
    constexpr float least_gap_seconds = 0.6f;
    calm_ = calm;
    const auto falling = view.winning_fall();
    expects_win_ = falling.has_value();
    if (falling) wanted_focus_ = view.pieces[*falling].position;
    for (const topple::Event& event : events) {
        if (event.kind == topple::EventKind::level_won) {
            win_seconds_left_ = depth_ > 0.5f ? 0.45f : 0.9f;
            wanted_focus_ = event.point;
        }
        const float stop = calm ? 0 : stop_seconds_for(event);
        if (stop == 0 || seconds_since_stop_ < least_gap_seconds) continue;
        stop_seconds_ = stop;
        seconds_since_stop_ = 0;
    }
    if (depth_ == 0) focus_ = wanted_focus_;
}

void Tempo::advance(float seconds) {
    constexpr float longest_expectation_seconds = 1.6f;
    seconds_since_stop_ += seconds;
    seconds_expected_ = std::clamp(seconds_expected_ + (expects_win_ ? seconds : -0.15f * seconds), 0.0f,
                                   longest_expectation_seconds + 1);
    const bool is_slow =
        win_seconds_left_ > 0 || (expects_win_ && seconds_expected_ < longest_expectation_seconds);
    win_seconds_left_ -= seconds;
    ease_toward(depth_, is_slow ? 1 : 0, is_slow ? 9 : 4, seconds);
    focus_ = mix(wanted_focus_, focus_, std::exp(-6 * seconds));
}

float Tempo::pace() const {
    return seconds_since_stop_ < stop_seconds_ ? 0 : mix(1, calm_ ? 0.7f : 0.27f, depth_);
}

float Tempo::zoom(const topple::View& view, const Aabb& seen, float blend) const {
    float most = calm_ ? 1 : 1 + 0.13f * depth_ * depth_;
    const Aabb room = seen.grown(-view.ball_radius());
    const auto keep = [&](Vec2 point) {
        for (float Vec2::* const axis : {&Vec2::x, &Vec2::y}) {
            const float offset = (point - focus_).*axis;
            if (offset != 0)
                most = std::min(most, ((offset > 0 ? room.max : room.min) - focus_).*axis / offset);
        }
    };
    for (const topple::Ball& ball : view.balls) keep(mix(ball.previous, ball.position, blend));
    keep({mix(view.tray.previous_x, view.tray.x, blend), topple::tray_top});
    return std::max(most, 1.0f);
}

}  // namespace carom::ui::topple_look
