#pragma once

#include <deque>
#include <map>
#include <optional>

#include "games/breakout/rules/events.hpp"
#include "games/breakout/rules/view.hpp"
#include "games/breakout/screens/shatter.hpp"
#include "ui/context.hpp"
#include "ui/particles.hpp"

namespace carom::ui {

/// All of Breakout's picture that is not in its view. It hears of events and cannot reach the rules.
class BreakoutEffects {
public:
    /// Call it after each tick, with what happened in that tick.
    void follow(const breakout::View& view, const breakout::Events& events);
    void advance(float seconds);
    /// Clears everything, as if the level had long been under way and nothing had just happened.
    void settle();

    /// Sparks, rings, floating scores and the shatter. They go under the balls, so as never to hide one.
    void draw(Context& context, Vec2 field) const;
    void draw_trail(draw::DrawList& list, int ball, Vec2 head, float radius, Colour colour) const;

    /// Each of these falls from 1, when it was struck, to 0.
    float brick_flash(int brick) const;
    float paddle_flash() const { return paddle_flash_; }
    float loss_flash() const { return loss_flash_; }

    float level_seconds() const { return level_seconds_; }
    Vec2 shake() const { return shake_.offset(); }
    const Particles& particles() const { return particles_; }
    const std::optional<Shatter>& shatter() const { return shatter_; }

private:
    /// Points or a power's name, drifting up from where they were won.
    struct Floater {
        Vec2 position;
        Colour colour;
        int points = 0;
        std::optional<breakout::Power> power;
        float age = 0.0f;
    };
    /// The glow that a broken brick or a struck wall leaves.
    struct Afterglow {
        Aabb box;
        Colour colour;
        float age = 0.0f;
    };

    void on(const breakout::WallHit& hit);
    void on(const breakout::PaddleHit& hit);
    void on(const breakout::BrickResisted& hit);
    void on(const breakout::BrickDamaged& hit);
    void on(const breakout::BrickBroken& brick);
    void on(const breakout::BrickHealed& brick) { flashes_[brick.brick] = 0.6f; }
    void on(const breakout::BrickGrown& brick) { flashes_[brick.brick] = 1.0f; }
    void on(const breakout::Blast& blast);
    void on(const breakout::PowerCaught& caught);
    void on(const breakout::BallNudged& ball) { particles_.ring(ball.position, 30, theme::blue); }
    void on(const breakout::BallRecalled& ball) { particles_.ring(ball.position, 50, theme::blue); }
    void on(const breakout::LifeLost& loss);
    void on(const breakout::LevelStarted& level);
    void on(const breakout::GameEnded& end) { ended_ = end.outcome; }
    void on(const auto& /*event*/) {}

    void follow_balls(const breakout::View& view);
    void celebrate(float seconds);

    Particles particles_;
    Shake shake_;
    std::optional<Shatter> shatter_;
    std::map<int, std::deque<Vec2>> trails_;  ///< By ball, newest first.
    std::map<int, float> flashes_;            ///< By brick.
    std::deque<Floater> floaters_;
    std::deque<Afterglow> afterglows_;
    Random random_{3};
    Vec2 field_;
    Outcome ended_ = Outcome::playing;
    float paddle_flash_ = 0.0f;
    float loss_flash_ = 0.0f;
    float level_seconds_ = 0.0f;
    float seconds_to_firework_ = 0.0f;
};

}  // namespace carom::ui
