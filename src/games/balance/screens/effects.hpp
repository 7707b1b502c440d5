#pragma once

#include <deque>
#include <vector>

#include "games/balance/rules/events.hpp"
#include "games/balance/screens/scene.hpp"
#include "sound/tone.hpp"
#include "ui/particles.hpp"

namespace carom::ui {

/// What an event sounds like, panned to where it happened.
std::vector<sound::Tone> balance_tones(const balance::Event& event, const balance::View& view);

/// All that moves in Balance's picture without being part of the rules.
class BalanceEffects {
public:
    /// Call after each tick. `is_held` says that a player should feel it.
    void follow(Context& context, const BalanceScene& scene, const balance::Events& events, bool is_held);
    void advance(const balance::View& view, float seconds);
    /// Draws the whole world over `visible`, in field pixels.
    void draw(Context& context, const BalanceScene& scene, const Aabb& visible) const;

    float clock() const { return clock_; }

private:
    void react(const BalanceScene& scene, const balance::Event& event);
    void draw_air(draw::DrawList& list, const Aabb& visible) const;

    Particles particles_;
    Shake shake_;
    std::deque<Vec2> trail_;  ///< Of every ball, newest first.
    float clock_ = 0.0f;
    float danger_ = 0.0f;
    float air_push_ = 0.0f;
    float air_travel_ = 0.0f;
};

}  // namespace carom::ui
