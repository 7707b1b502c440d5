#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include <carom/sweep.hpp>

#include "games/breakout/format/pack_file.hpp"
#include "games/breakout/rules/balls.hpp"
#include "games/breakout/rules/game.hpp"
#include "games/breakout/rules/powers.hpp"

namespace carom::breakout {

inline std::shared_ptr<const Pack> built_in(const std::string& name) {
    const auto pack = io::built_in_or_file("breakout/", name).and_then(read_pack);
    if (!pack) throw std::runtime_error(pack.error().message());
    return std::make_shared<const Pack>(*pack);
}

/// The classic rules without chance drops or help with aiming, so that only what a test sets up happens.
inline Rules quiet_rules() {
    return {.drops = {.chance = 0}, .help = {.aim_bricks = 0}};
}

/// 40 by 20, with no gaps.
inline constexpr Grid tight_grid{.origin = {0, 0}, .brick = {40, 20}, .gap = {0, 0}};

inline BrickDef brick_at(Cell cell, BrickKind kind = BrickKind::plain, int hits = 1,
                         std::optional<Power> bonus = {}) {
    return {tight_grid.box_of(cell), {.kind = kind, .hits = hits}, bonus};
}

/// A game that a test can reach into, with all the events so far.
class Court {
public:
    explicit Court(const Setup& setup) : game_(setup) {}

    /// One level of these bricks, and one more out of the way that keeps it from ending.
    explicit Court(std::vector<BrickDef> bricks = {}, const Rules& rules = quiet_rules(),
                   std::uint64_t seed = 1)
        : game_(setup_for({.grid = tight_grid, .bricks = std::move(bricks)}, rules, seed)) {}

    const Game& game() const { return game_; }
    const View& view() const { return game_.view(); }
    const Ball& ball() const { return view().balls.at(0); }
    int hits_left(int brick) const { return view().bricks.at(brick).hits_left; }

    template <class Change>
    void change(const Change& apply) {
        State state = game_.state();
        apply(state);
        game_ = Game::resumed(std::move(state));
    }

    /// Puts the first ball in flight.
    void throw_ball(Vec2 position, Vec2 toward) {
        change([&](State& state) {
            state.view.balls.at(0) = {
                .position = position, .previous = position, .heading = normalized(toward)};
        });
    }

    /// Has the first ball touch a brick's underside for one tick, then puts it back on the paddle.
    void knock(int brick) {
        const Aabb box = view().bricks.at(brick).box;
        throw_ball({box.centre().x, box.max.y + view().rules.ball.radius + 0.5f}, {0, -1});
        step();
        if (!view().balls.empty()) change([](State& state) { state.view.balls[0].waiting = true; });
    }

    void give(Power power) {
        change([&](State& state) { apply_power(state, power, {}, events); });
    }

    void drop(Power power, Vec2 position) {
        change([&](State& state) { state.view.drops.push_back({position, position, power}); });
    }

    void step(int ticks = 1, const Input& input = {}) {
        for (int tick = 0; tick < ticks; ++tick) game_.step(input, events);
    }

    /// Steps until an event of this kind comes, and returns the ticks taken; -1 if 30 s pass first.
    template <class Kind>
    int step_until(const Input& input = {}) {
        for (int tick = 1; tick <= ticks_in(30); ++tick) {
            const std::size_t known = events.size();
            step(1, input);
            if (!all<Kind>(known).empty()) return tick;
        }
        return -1;
    }

    template <class Kind>
    std::vector<Kind> all(std::size_t from = 0) const {
        std::vector<Kind> found;
        for (std::size_t at = from; at < events.size(); ++at) {
            if (const auto* event = std::get_if<Kind>(&events[at])) found.push_back(*event);
        }
        return found;
    }

    template <class Kind>
    int count() const {
        return static_cast<int>(all<Kind>().size());
    }

    Events events;

private:
    static Setup setup_for(Level level, const Rules& rules, std::uint64_t seed) {
        level.bricks.push_back({{{0, 0}, {4, 4}}});
        return {.pack = std::make_shared<const Pack>(Pack{.rules = rules, .levels = {std::move(level)}}),
                .seed = seed};
    }

    Game game_;
};

/// From straight up, positive to the right.
inline float degrees_of(Vec2 heading) {
    return angle_of({-heading.y, heading.x}) * 180 / pi;
}

/// What is wrong with where the balls are or how they fly; empty if nothing is.
inline std::string fault_in(const View& view) {
    constexpr float rounding = 0.005f;
    const float room = view.rules.ball.radius - rounding;
    for (const Ball& ball : view.balls) {
        const Vec2 at = ball.position;
        if (!(at.x >= room && at.x <= view.rules.field.x - room && at.y >= room)) return "outside the field";
        if (std::abs(length(ball.heading) - 1) > 1e-5f) return "off its speed";
        if (std::abs(ball.heading.y) < std::sin(radians(view.rules.ball.flattest_degrees)) - 1e-5f)
            return "too flat";
        if (view.paddle.solid &&
            clearance(at, view.paddle.box(), view.paddle.corner_radius()).distance < room)
            return "inside the paddle";
        for (const Brick& brick : view.bricks) {
            if (std::abs(at.y - brick.box.min.y) > 100 || brick.hits_left == 0) continue;
            if (clearance(at, brick.box, brick.corner_radius).distance < room) return "inside a brick";
        }
    }
    return {};
}

}  // namespace carom::breakout
