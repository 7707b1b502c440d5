// Has the autopilots play Topple many times over, and reports how they fared.
//
//   bench_topple_sweep runs SEEDS expert|casual|idle    whole runs, and each level's median within them
//   bench_topple_sweep perks SEEDS [PERK...]            casual's runs with each perk held from the start
//   bench_topple_sweep levels SEEDS [FILE...]           each level alone

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/topple/format/launch.hpp"
#include "games/topple/rules/trial.hpp"

namespace {

using carom::Outcome;
using carom::PilotKind;
using namespace carom::topple;

double quantile(std::vector<double> values, double share) {
    if (values.empty()) return 0;
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1) + 0.499)];
}

struct Totals {
    int runs = 0;
    int won = 0;
    int first_cleared = 0;
    int levels_cleared = 0;
    int lives_lost = 0;
    int lives_gained = 0;
    int escapes = 0;
    int sparks = 0;
    int timeouts = 0;
    double longest_stall = 0;
    std::vector<double> won_minutes;
    std::vector<double> level_seconds;
    std::vector<double> chains;
    std::vector<double> scores;
    std::map<int, std::vector<double>> seconds_by_level;
    std::array<int, 3> medals{};

    void play(const Setup& setup, PilotKind kind) {
        Game game(setup);
        Pilot pilot(kind, setup.seed);
        const View& view = game.view();
        const int most_ticks = Trial::most_ticks * static_cast<int>(view.route.size());
        for (Events events; game.outcome() == Outcome::playing && view.ticks < most_ticks; events.clear()) {
            game.step(pilot.steer(view), events);
            for (const Event& event : events) {
                lives_lost += event.kind == EventKind::ball_lost ? event.count : 0;
                lives_gained += event.kind == EventKind::life_gained ? 1 : 0;
                sparks += event.kind == EventKind::sparked ? 1 : 0;
            }
            for (const Ball& ball : view.balls)
                escapes += std::abs(ball.position.x) > field.max.x || ball.position.y > field.max.y ? 1 : 0;
        }
        add(view);
    }

    void add(const View& view) {
        ++runs;
        won += view.outcome == Outcome::won ? 1 : 0;
        timeouts += view.outcome == Outcome::playing ? 1 : 0;
        first_cleared += view.results.empty() ? 0 : 1;
        longest_stall = std::max(longest_stall, static_cast<double>(view.longest_stall_ticks) / tick_rate);
        scores.push_back(static_cast<double>(view.score));
        if (view.outcome == Outcome::won)
            won_minutes.push_back(static_cast<double>(view.ticks) / tick_rate / 60);
        for (const LevelResult& result : view.results) {
            ++levels_cleared;
            level_seconds.push_back(static_cast<double>(result.ticks) / tick_rate);
            seconds_by_level[result.level].push_back(level_seconds.back());
            chains.push_back(result.best_chain);
            for (std::size_t i = 0; i < medals.size(); ++i)
                medals[i] += result.has(static_cast<Medal>(i)) ? 1 : 0;
        }
    }

    double percent(int count) const { return 100.0 * count / runs; }
    double per_level(int count) const { return static_cast<double>(count) / std::max(levels_cleared, 1); }
};

Totals play_seeds(Setup setup, PilotKind kind, int seeds) {
    Totals totals;
    for (setup.seed = 1; setup.seed <= static_cast<std::uint64_t>(seeds); ++setup.seed)
        totals.play(setup, kind);
    return totals;
}

void report_runs(int seeds, PilotKind kind) {
    const Totals all = play_seeds(setup_for(campaign().levels, {}, 1), kind, seeds);
    for (const auto& [place, seconds] : all.seconds_by_level)
        fmt::print("{:2} {:18} {:4} plays, median {:3.0f} s\n", place + 1, campaign().ids[place],
                   seconds.size(), quantile(seconds, 0.5));
    fmt::print("won {:.1f}%, first level cleared {:.1f}%, timeouts {}\n", all.percent(all.won),
               all.percent(all.first_cleared), all.timeouts);
    fmt::print("a won run: {:.1f} to {:.1f} min, median {:.1f}, {} under 6; a level: median {:.0f} s\n",
               quantile(all.won_minutes, 0), quantile(all.won_minutes, 1), quantile(all.won_minutes, 0.5),
               std::ranges::count_if(all.won_minutes, [](double minutes) { return minutes < 6; }),
               quantile(all.level_seconds, 0.5));
    fmt::print(
        "longest stall {:.1f} s, escapes {}; to a level cleared: {:.2f} sparks, {:.2f} lives lost, {:.2f} "
        "gained\n",
        all.longest_stall, all.escapes, all.per_level(all.sparks), all.per_level(all.lives_lost),
        all.per_level(all.lives_gained));
    for (std::size_t i = 0; i < all.medals.size(); ++i)
        fmt::print("{} {:.0f}%\n", medal_names[i], 100 * all.per_level(all.medals[i]));
}

void report_perks(int seeds, std::span<const std::string> names) {
    fmt::print("{:14} {:>5} {:>7} {:>9} {:>9}\n", "perk", "won", "levels", "level, s", "score");
    const auto report = [&](std::string_view name, std::vector<Perk> given) {
        if (!names.empty() && std::ranges::find(names, name) == names.end()) return;
        Setup setup = setup_for(campaign().levels, {}, 1);
        setup.given = std::move(given);
        const Totals all = play_seeds(setup, PilotKind::casual, seeds);
        fmt::print("{:14} {:4.0f}% {:7.2f} {:9.1f} {:9.0f}\n", name, all.percent(all.won),
                   static_cast<double>(all.levels_cleared) / seeds, quantile(all.level_seconds, 0.5),
                   quantile(all.scores, 0.5));
        std::fflush(stdout);
    };
    report("none", {});
    for (std::size_t i = 0; i < perk_count; ++i) report(perk_names[i], {static_cast<Perk>(i)});
}

/// With as many perks as a run has by then, drawn by the seed.
Totals play_as_in_run(const Level& level, PilotKind kind, int seeds) {
    Totals totals;
    for (int seed = 1; seed <= seeds; ++seed) {
        Setup setup = setup_for(level, static_cast<std::uint64_t>(seed));
        carom::Random random(setup.seed + 1000);
        const int held = 3 * (level.tier - 1) + (level.boss ? 2 : seed % 2);
        for (int i = 0; i < held; ++i) setup.given.push_back(static_cast<Perk>(random.below(perk_count)));
        totals.play(setup, kind);
    }
    return totals;
}

void report_level(const std::string& name, const Level& level, int seeds) {
    const Totals alone = play_seeds(setup_for(level, 1), PilotKind::expert, seeds);
    const Totals expert = play_as_in_run(level, PilotKind::expert, seeds);
    const Totals casual = play_as_in_run(level, PilotKind::casual, seeds);
    fmt::print(
        "{:16} {} {:3} | {:3}/{} {:4.0f} {:4.0f} {:6.1f} {:4.1f} {:3.0f}/{:<2} | {:4.0f} {:4.0f} | {:4.0f} "
        "{:4.2f}",
        name, level.tier, level.pieces.size(), alone.won, seeds, quantile(alone.level_seconds, 0.1),
        quantile(alone.level_seconds, 0.5), alone.per_level(alone.sparks), alone.longest_stall,
        quantile(alone.chains, 0.5), par_of(level), quantile(expert.level_seconds, 0.1),
        quantile(expert.level_seconds, 0.5), quantile(casual.level_seconds, 0.5),
        static_cast<double>(casual.lives_lost) / seeds);
    for (const std::size_t place : unsteady_pieces(level))
        fmt::print(" UNSTEADY({:.1f},{:.1f})", level.pieces[place].position.x,
                   level.pieces[place].position.y);
    fmt::print("\n");
}

int report_levels(int seeds, std::span<const std::string> files) {
    fmt::print("{:22} | expert alone{:25} | in a run  | casual in a run\n", "", "");
    fmt::print(
        "level  tier, pieces    |   won   10%  50% sparks stall chain/par |  10%  50% |  50% lives lost\n");
    for (std::size_t i = 0; files.empty() && i < campaign().ids.size(); ++i)
        report_level(campaign().ids[i], (*campaign().levels)[i], seeds);
    int status = 0;
    for (const std::string& file : files) {
        const auto named = load_levels({.pack = file});
        if (named) report_level(named->name, named->levels->front(), seeds);
        if (!named) fmt::print(stderr, "{}\n", named.error().message());
        status |= named ? 0 : 1;
    }
    return status;
}

}  // namespace

int main(int count, char** values) {
    const std::vector<std::string> words(values + 1, values + count);
    const int seeds = words.size() >= 2 ? static_cast<int>(std::strtol(words[1].c_str(), nullptr, 10)) : 0;
    const std::span rest = std::span(words).subspan(std::min<std::size_t>(words.size(), 2));
    const auto pilot = std::ranges::find(carom::pilot_names, rest.empty() ? "" : rest[0]);
    if (seeds > 0 && words[0] == "levels") return report_levels(seeds, rest);
    if (seeds > 0 && words[0] == "perks") {
        report_perks(seeds, rest);
    } else if (seeds > 0 && words[0] == "runs" && pilot != carom::pilot_names.end()) {
        report_runs(seeds, static_cast<PilotKind>(pilot - carom::pilot_names.begin()));
    } else {
        fmt::print(
            stderr,
            "usage: bench_topple_sweep runs SEEDS PILOT | perks SEEDS [PERK...] | levels SEEDS [FILE...]\n");
        return 2;
    }
}
