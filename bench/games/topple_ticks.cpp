// The costliest tick of each of Topple's levels, and the size of a run's replay. It builds for node too.
//
//   bench_topple_ticks SEEDS [FILE...]
//
// The expert plays each level with eight perks that the seed draws. A tick's time is its least in three
// plays, which leaves out what else the machine was doing.

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "games/topple/format/traits.hpp"
#include "games/topple/rules/trial.hpp"
#include "replay/autoplay.hpp"
#include "replay/run.hpp"

namespace {

using carom::PilotKind;
using namespace carom::topple;

/// Of each tick, in milliseconds.
std::vector<double> time_level(const Level& level, int seed) {
    Setup setup = setup_for(level, static_cast<std::uint64_t>(seed));
    carom::Random random(setup.seed);
    for (int i = 1; i < levels_in_run; ++i)
        setup.given.push_back(static_cast<Perk>(random.below(perk_count)));
    std::vector<double> times;
    for (int play = 0; play < 3; ++play) {
        Game game(setup);
        Pilot pilot(PilotKind::expert, setup.seed);
        std::size_t tick = 0;
        carom::replay::autoplay(game, pilot, 300, [&](const Input& input, Events& events) {
            const std::clock_t start = std::clock();
            game.step(input, events);
            const double took = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            if (play == 0) times.push_back(took);
            times[tick] = std::min(times[tick], took);
            ++tick;
        });
    }
    return times;
}

void report_times(const NamedLevels& named, int seeds, std::vector<double>& all) {
    for (std::size_t place = 0; place < named.ids.size(); ++place) {
        std::vector<double> times;
        for (int seed = 1; seed <= seeds; ++seed)
            std::ranges::copy(time_level((*named.levels)[place], seed), std::back_inserter(times));
        fmt::print("{:20} worst {:6.2f} ms, {} ticks over 2 ms\n", named.ids[place], std::ranges::max(times),
                   std::ranges::count_if(times, [](double time) { return time > 2; }));
        all.insert(all.end(), times.begin(), times.end());
    }
}

/// With a tremor that moves the pointer in every tick, as a hand does.
double replay_kilobytes_a_minute(std::uint64_t seed) {
    carom::replay::Run<Game> run(setup_for(campaign().levels, {}, seed), {});
    Pilot pilot(PilotKind::expert, seed);
    carom::Random tremor(seed);
    carom::replay::autoplay(run.game(), pilot, 3600, [&](Input input, Events& events) {
        input.target = static_cast<std::int16_t>(input.target.value_or(0) + tremor.below(5) - 2);
        run.step(input, events);
    });
    return static_cast<double>(run.replay_bytes().size()) / 1000 / static_cast<double>(run.length()) *
           ticks_in(60);
}

}  // namespace

int main(int count, char** words) {
    const int seeds = count > 1 ? static_cast<int>(std::strtol(words[1], nullptr, 10)) : 0;
    if (seeds < 1) return fmt::print(stderr, "usage: bench_topple_ticks SEEDS [FILE...]\n"), 2;
    std::vector<double> all;
    if (count == 2) report_times(campaign(), seeds, all);
    for (int i = 2; i < count; ++i) {
        const auto named = load_levels({.pack = words[i]});
        if (!named) return fmt::print(stderr, "{}\n", named.error().message()), 1;
        report_times(*named, seeds, all);
    }
    std::ranges::sort(all);
    fmt::print("{} ticks: median {:.3f} ms, 99.9% {:.2f} ms, worst {:.2f} ms\n", all.size(),
               all[all.size() / 2], all[all.size() - 1 - all.size() / 1000], all.back());
    for (int seed = 1; count == 2 && seed <= seeds; ++seed)
        fmt::print("the replay of run {}: {:.0f} kB a minute\n", seed,
                   replay_kilobytes_a_minute(static_cast<std::uint64_t>(seed)));
}
