#pragma once

// A game on a level that a test writes, with a ball that the test can put anywhere.

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "games/topple/format/level_file.hpp"
#include "games/topple/rules/game.hpp"

namespace carom::topple::testing {

inline const std::string level_head = "format = 'carom-topple'\nversion = 1\n";

inline Level level_from(const std::string& text) {
    const io::Result<Level> level = read_level({"level.toml", level_head + text});
    if (!level) throw std::runtime_error(level.error().message());
    return *level;
}

/// Comes last in a list of pieces, and keeps the level from being won: a core in the top left corner, and
/// enough loose pieces in the other.
inline const std::string keepers = R"(
    { box = [0.4, 0.4], at = [-8.7, 29.7], material = 'core', fixed = true, hits = 50 },
    { box = [1, 0.1], at = [8.5, 29.6], material = 'steel', fixed = true },
    { box = [0.15, 0.15], on = [8.1, 29.65], count = 4, step = [0.25, 0], material = 'rubber' },
)";

inline Level kept_level(const std::string& pieces, const std::string& joints = "") {
    return level_from("pieces = [" + pieces + keepers + "]\njoints = [" + joints + "]");
}

class Yard {
public:
    explicit Yard(const Level& level, std::vector<Perk> perks = {}, std::uint64_t seed = 1)
        : game(with_perks(setup_for(level, seed), std::move(perks))) {}

    Game game;
    Events events;  ///< Of every tick so far.
    Input input;

    const View& view() const { return game.view(); }
    const Ball& ball() const { return view().balls.at(0); }
    const Piece& piece(std::size_t place) const { return view().pieces.at(place); }

    Yard& run(float seconds) {
        for (int tick = 0; tick < std::max(ticks_in(seconds), 1); ++tick) game.step(input, events);
        return *this;
    }

    /// Whether one more such event came in time.
    bool run_until(EventKind kind, float seconds = 5) {
        const int before = count(kind);
        for (int tick = 0; tick < ticks_in(seconds) && count(kind) == before; ++tick) run(0);
        return count(kind) > before;
    }

    Yard& launch() {
        game.step({.launch = true}, events);
        return *this;
    }

    /// Sends the first ball from a point. Any other ball is taken out.
    Yard& send(Vec2 from, Vec2 heading) {
        while (view().balls.empty()) run(0);
        if (ball().waiting) launch();
        return edit([&](State& state) {
            for (std::size_t i = 1; i < state.physics.balls.size(); ++i)
                (void)state.physics.world.destroy(state.physics.balls[i].body);
            state.view.balls.resize(1);
            state.physics.balls.resize(1);
            Ball& sent = state.view.balls[0];
            sent.position = sent.previous = from;
            sent.heading = normalized(heading);
            sent.speed = state.view.ball_speed();
            (void)state.physics.world.set_transform(state.physics.balls[0].body, from, 0);
            (void)state.physics.world.set_transform(state.physics.balls[0].weight, from - sent.heading, 0);
        });
    }

    /// Sends it, runs until it has struck, and seats it on the tray again so that it does no more.
    Yard& hit(Vec2 from, Vec2 heading) {
        send(from, heading);
        if (!run_until(EventKind::struck, 1)) throw std::runtime_error("the ball struck nothing");
        return park().run(0.25f);
    }

    Yard& park() {
        return edit([](State& state) {
            for (const BallBody& bodies : state.physics.balls) {
                (void)state.physics.world.destroy(bodies.body);
                (void)state.physics.world.destroy(bodies.weight);
            }
            state.view.balls.resize(1);
            state.view.balls[0].waiting = true;
            state.physics.balls.assign(1, {});
        });
    }

    /// Drops the ball on the tray, so far from its centre.
    Yard& bounce(float offset = 0) {
        send({view().tray.x + offset, tray_top + 1}, {0, -1});
        if (!run_until(EventKind::returned, 0.5f)) throw std::runtime_error("the tray missed");
        return *this;
    }

    Yard& miss() {
        send({view().tray.x > 0 ? -4.5f : 4.5f, tray_top}, {0, -1}).run(0.4f);
        return *this;
    }

    template <class Change>
    Yard& edit(const Change& change) {
        State state = game.state();
        change(state);
        game = Game::resumed(std::move(state));
        return *this;
    }

    int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }

    const Event& last(EventKind kind) const {
        const auto found = std::find_if(events.rbegin(), events.rend(),
                                        [&](const Event& each) { return each.kind == kind; });
        if (found == events.rend()) throw std::runtime_error("there was no such event");
        return *found;
    }

private:
    static topple::Setup with_perks(topple::Setup setup, std::vector<Perk> perks) {
        setup.given = std::move(perks);
        return setup;
    }
};

/// A shelf at y = 15 that never breaks and that the ball does not jolt.
inline const std::string slab = "{ box = [14, 0.5], at = [0, 14.75], material = 'steel', fixed = true },";

/// So many blocks in the air above the tray, which fall into it.
inline std::string falling(int count, const std::string& material = "wood", float x = 0) {
    return fmt::format(
        "{{ box = [0.5, 0.5], at = [{}, 10.6], count = {}, step = [0, 0.6], material = '{}' }},", x, count,
        material);
}

}  // namespace carom::topple::testing
