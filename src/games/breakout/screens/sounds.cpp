#include "games/breakout/screens/sounds.hpp"

#include <algorithm>

#include "ui/jingles.hpp"

namespace carom::ui {
namespace {

using sound::Wave;
using Tones = std::vector<sound::Tone>;

/// Good drops ring or rise and bad ones buzz or fall, so that the ear can tell them apart before it knows
/// each.
Tones power_tones(breakout::Power power) {
    using enum breakout::Power;
    using enum Wave;
    constexpr sound::Tone coin{bell, 784, 0.14f, 0.17f};
    switch (power) {
        case wide: return tune({bell, 392, 0.22f, 0.2f, 1.12f}, 0.08f, {0, 5});
        case narrow: return tune({reed, 165, 0.16f, 0.15f, 0.9f}, 0.08f, {5, 0});
        case multi: return tune({sine, 523, 0.09f, 0.24f, 1.4f}, 0.06f, {0, 2, 3});
        case fast: return tune({reed, 220, 0.08f, 0.13f, 1.6f}, 0.045f, {0, 1, 2, 3});
        case slow: return tune({sine, 392, 0.4f, 0.22f, 0.75f}, 0.18f, {3, 0});
        case points_200: return tune(coin, 0.05f, {0, 1});
        case points_500: return tune(coin, 0.05f, {0, 3});
        case points_1000: return tune(coin, 0.05f, {0, 2, 3});
        case points_2000: return tune(coin, 0.05f, {0, 3, 5});
        case points_5000: return tune(coin, 0.05f, {0, 2, 3, 5});
        case points_10000: return tune(coin, 0.05f, {0, 2, 3, 5, 7});
        case gold: return tune({bell, 1047, 0.16f, 0.12f}, 0.04f, {5, 3, 4, 2, 3, 5});
        case grow: return tune({sine, 262, 0.28f, 0.3f, 2.0f}, 0, {0});
        case shrink: return tune({reed, 330, 0.26f, 0.15f, 0.5f}, 0, {0});
        case life: return tune({bell, 523, 0.35f, 0.2f}, 0.09f, {2, 3, 7, 5, 8});
        case sticky: return tune({sine, 330, 0.12f, 0.3f, 0.55f}, 0.09f, {0, 3});
        case energy: return tune({bell, 196, 0.45f, 0.17f, 4.0f}, 0.02f, {0, 3});
        case extra_ball: return tune({sine, 659, 0.1f, 0.24f, 1.5f}, 0.1f, {0, 0});
        case floor: return tune({bell, 131, 0.5f, 0.17f}, 0, {0, 3, 5});
        case freeze: return tune({bell, 1568, 0.25f, 0.09f, 0.94f}, 0.035f, {4, 3, 1, 0});
        case gun: return tune({noise, 1800, 0.05f, 0.3f}, 0.09f, {0, 5});
        case mystery: return tune({sine, 440, 0.13f, 0.2f, 1.06f}, 0.07f, {2, 0, 4, 1});
        case joker: return tune({bell, 523, 0.12f, 0.18f}, 0.055f, {5, 0, 5, 0, 7});
        case darkness: return tune({reed, 98, 0.7f, 0.13f, 0.7f}, 0.03f, {0, 1});
        case chaos: return tune({reed, 196, 0.06f, 0.14f, 1.3f}, 0.04f, {4, 0, 6, 1, 5, 2});
        case ghost: return tune({sine, 622, 0.5f, 0.13f, 0.6f}, 0.12f, {1, 0, 1});
        case cancel: return tune({reed, 123, 0.1f, 0.2f}, 0.13f, {0, 0});
        case extend: return tune({bell, 880, 0.05f, 0.18f}, 0.1f, {3, 0, 3, 0});
        case bomb_ball: return tune({noise, 300, 0.35f, 0.35f, 8.0f}, 0, {0});
        case good_magnet: return tune({sine, 294, 0.3f, 0.16f, 1.5f}, 0.05f, {0, 0, 0});
        case bad_magnet: return tune({reed, 220, 0.3f, 0.09f, 0.67f}, 0.05f, {0, 0, 0});
        case weak: return tune({reed, 147, 0.2f, 0.13f, 0.92f}, 0.13f, {2, 1, 0});
    }
    return {};
}

/// Each overload gives the tones of one kind of event.
struct BreakoutSounds {
    Tones operator()(const breakout::BallLaunched&) const { return {{Wave::sine, 300, 0.12f, 0.3f, 2.0f}}; }
    Tones operator()(const breakout::WallHit&) const { return {{Wave::sine, 262, 0.07f, 0.24f}}; }
    Tones operator()(const breakout::PaddleHit& hit) const {
        return {{Wave::reed, 196, 0.12f, 0.22f, hit.stuck ? 0.6f : 1.0f},
                {Wave::sine, 120, 0.1f, 0.3f, 0.6f}};
    }
    Tones operator()(const breakout::BrickResisted&) const {
        return {{Wave::bell, 1175, 0.06f, 0.1f}, {Wave::sine, 165, 0.06f, 0.2f}};
    }
    Tones operator()(const breakout::BrickDamaged&) const {
        return {{Wave::reed, 330, 0.07f, 0.16f}, {Wave::noise, 2500, 0.05f, 0.12f}};
    }
    Tones operator()(const breakout::BrickBroken& brick) const {
        constexpr int highest_note = 13;
        if (brick.combo == 0) return {{Wave::noise, 3000, 0.08f, 0.06f}};
        return {{Wave::bell, sound::scale_pitch(392, std::min(brick.combo - 1, highest_note)), 0.3f, 0.32f},
                {Wave::noise, 5000, 0.05f, 0.07f}};
    }
    Tones operator()(const breakout::BrickGrown&) const { return {{Wave::sine, 220, 0.14f, 0.06f, 1.8f}}; }
    Tones operator()(const breakout::Blast&) const {
        return {{Wave::noise, 900, 0.5f, 0.4f, 0.15f}, {Wave::sine, 110, 0.35f, 0.45f, 0.4f}};
    }
    Tones operator()(const breakout::PowerCaught& caught) const { return power_tones(caught.power); }
    Tones operator()(const breakout::PowerExpired&) const { return {{Wave::sine, 587, 0.2f, 0.12f, 0.6f}}; }
    Tones operator()(const breakout::ShotFired&) const { return {{Wave::reed, 900, 0.07f, 0.06f, 0.4f}}; }
    Tones operator()(const breakout::BallRecalled&) const { return {{Wave::sine, 880, 0.3f, 0.2f, 0.3f}}; }
    Tones operator()(const breakout::BallLost&) const { return {{Wave::sine, 260, 0.25f, 0.25f, 0.4f}}; }
    Tones operator()(const breakout::LifeLost&) const { return {{Wave::reed, 196, 0.55f, 0.22f, 0.35f}}; }
    Tones operator()(const breakout::LevelEnded&) const { return jingle(Jingle::level); }
    Tones operator()(const breakout::GameEnded& end) const {
        return jingle(end.outcome == Outcome::won ? Jingle::victory : Jingle::defeat);
    }
    Tones operator()(const auto& /*silent*/) const { return {}; }
};

/// Where an event happened, from 0 at the left wall to 1 at the right; the middle if nowhere.
float across(const auto& event, float field_width) {
    if constexpr (requires { event.position; }) {
        return event.position.x / field_width;
    } else if constexpr (requires { event.box; }) {
        return event.box.centre().x / field_width;
    } else {
        return 0.5f;
    }
}

}  // namespace

std::vector<sound::Tone> tones_for(const breakout::Event& event, float field_width) {
    // Fully to one side sounds like a broken earphone.
    constexpr float widest_pan = 0.75f;
    const float place = std::visit([&](const auto& each) { return across(each, field_width); }, event);
    Tones tones = std::visit(BreakoutSounds{}, event);
    for (sound::Tone& tone : tones) {
        tone = sound::in_key(tone);
        tone.pan = mix(-widest_pan, widest_pan, place);
    }
    return tones;
}

}  // namespace carom::ui
