// Ticks a second of Breakout with no picture, on one core. Each game is set up outside the timing.

#include <vector>

#include <benchmark/benchmark.h>

#include "games/breakout/format/pack_file.hpp"
#include "games/breakout/rules/game.hpp"
#include "games/breakout/rules/pilot.hpp"

namespace {

using carom::Outcome;
using carom::PilotKind;
namespace io = carom::io;
using namespace carom::breakout;

Pack classic() {
    return io::built_in_or_file("breakout/", "classic").and_then(carom::breakout::read_pack).value();
}

/// 100 rows of 100 bricks of the classic size would not fit the largest field, so these are half as wide.
/// The room below them is the classic pack's, so that the ball meets bricks as often.
Pack ten_thousand_bricks() {
    Pack pack{.levels = {{.grid = {.origin = {2, 2}, .brick = {35, 22}}, .explosive_chance = 0.05f}}};
    Level& level = pack.levels[0];
    for (int row = 0; row < 100; ++row) {
        for (int column = 0; column < 100; ++column)
            level.bricks.push_back({level.grid.box_of({column, row})});
    }
    pack.rules.field = {3900, 2940};
    pack.rules.paddle.top = 2900;
    return pack;
}

/// The same wall shrunk into the classic field, where the ball has dozens of bricks around it.
Pack ten_thousand_tiny_bricks() {
    Pack pack{.levels = {{.grid = {.origin = {0, 0}, .brick = {6, 4}, .gap = {0.25f, 0.25f}}}}};
    Level& level = pack.levels[0];
    for (int row = 0; row < 80; ++row) {
        for (int column = 0; column < 125; ++column)
            level.bricks.push_back({level.grid.box_of({column, row})});
    }
    return pack;
}

constexpr std::size_t most_ticks = std::size_t{10} * 60 * ticks_per_second;

template <class Steer>
void time_ticks(benchmark::State& state, const Game& start, const Steer& make_steer) {
    Events events;
    std::int64_t ticks = 0;
    for (auto _ : state) {
        state.PauseTiming();
        Game game = start;
        auto steer = make_steer();
        state.ResumeTiming();
        for (std::size_t tick = 0; tick < most_ticks && game.outcome() == Outcome::playing; ++tick) {
            game.step(steer(game.view()), events);
            events.clear();
        }
        ticks += game.view().ticks;
    }
    state.counters["ticks"] = benchmark::Counter(static_cast<double>(ticks), benchmark::Counter::kIsRate);
}

auto expert() {
    return [pilot = Pilot(PilotKind::expert, 1)](const View& view) mutable { return pilot.steer(view); };
}

void with_expert(benchmark::State& state, Pack (*make_pack)()) {
    time_ticks(state, Game({std::make_shared<const Pack>(make_pack())}), expert);
}

/// Replays the expert's inputs, as verifying a replay does.
void rules_alone(benchmark::State& state, Pack (*make_pack)()) {
    const Game start({std::make_shared<const Pack>(make_pack())});
    std::vector<Input> inputs;
    Game game = start;
    Events events;
    for (auto steer = expert(); inputs.size() < most_ticks && game.outcome() == Outcome::playing;)
        game.step(inputs.emplace_back(steer(game.view())), events);
    time_ticks(state, start, [&] { return [&](const View& view) { return inputs[view.ticks]; }; });
}

BENCHMARK_CAPTURE(rules_alone, classic, classic);
BENCHMARK_CAPTURE(rules_alone, 10000_bricks, ten_thousand_bricks);
BENCHMARK_CAPTURE(rules_alone, 10000_tiny_bricks, ten_thousand_tiny_bricks);
BENCHMARK_CAPTURE(with_expert, classic, classic);
BENCHMARK_CAPTURE(with_expert, 10000_bricks, ten_thousand_bricks);
BENCHMARK_CAPTURE(with_expert, 10000_tiny_bricks, ten_thousand_tiny_bricks);

}  // namespace

BENCHMARK_MAIN();
