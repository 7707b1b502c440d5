// Has an autopilot play every level of some packs, each alone, and reports how it fared.
//
//   bench_breakout_sweep [--pilot expert|casual] [--seeds N] [--each] PACK...

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "games/breakout/format/loaded_pack.hpp"
#include "games/breakout/rules/trial.hpp"

namespace {

using carom::Outcome;
using carom::PilotKind;
namespace io = carom::io;
using namespace carom::breakout;

struct Options {
    PilotKind pilot = PilotKind::expert;
    int seeds = 1;
    bool each = false;  ///< Print a line for each level.
    std::vector<std::string> packs;
};

struct Run {
    Game game;
    bool escaped = false;
    int lives_lost = 0;

    bool ended_early() const {
        return game.outcome() != Outcome::playing && game.view().lives > 0 && game.view().bricks_left > 0;
    }
};

Run run_of(const Setup& setup, const Trial& trial) {
    bool escaped = false;
    int lives = 0;
    int lives_lost = 0;
    Game game = play_trial(setup, trial, [&](const View& view) {
        const carom::Aabb field =
            carom::Aabb{{0, 0}, {view.rules.field.x, 1e6f}}.grown(0.01f - view.rules.ball.radius);
        for (const Ball& ball : view.balls) escaped = escaped || !field.contains(ball.position);
        lives_lost += view.lives < lives ? 1 : 0;
        lives = view.lives;
    });
    return {std::move(game), escaped, lives_lost};
}

struct Tally {
    int runs = 0;
    int cleared = 0;
    int skipped = 0;
    int left = 0;
    int out_of_lives = 0;
    int out_of_time = 0;
    int escapes = 0;
    int lives_lost = 0;
    double seconds = 0;
    double longest_seconds = 0;
    double longest_stall_seconds = 0;

    void add(const Run& run) {
        const Game& game = run.game;
        const View& view = game.view();
        const bool is_lost = game.outcome() == Outcome::lost;
        const double length = static_cast<double>(view.ticks) / ticks_per_second;
        ++runs;
        cleared += view.levels_cleared;
        skipped += view.levels_skipped;
        left += is_lost && view.lives > 0 ? 1 : 0;
        out_of_lives += is_lost && view.lives == 0 ? 1 : 0;
        out_of_time += game.outcome() == Outcome::playing ? 1 : 0;
        escapes += run.escaped ? 1 : 0;
        lives_lost += run.lives_lost;
        seconds += length;
        longest_seconds = std::max(longest_seconds, length);
        longest_stall_seconds = std::max(longest_stall_seconds, view.longest_stall_seconds());
    }

    void print(std::string_view name) const {
        fmt::print(
            "{}: {} runs, {:.1f}% won ({} cleared, {} skipped), {} by the way out, {} out of lives, {} out "
            "of time, "
            "{} escapes; a run costs {:.3f} lives and {:.0f} s, at most {:.0f} s; longest stall {:.1f} s\n",
            name, runs, 100.0 * (cleared + skipped) / runs, cleared, skipped, left, out_of_lives, out_of_time,
            escapes, static_cast<double>(lives_lost) / runs, seconds / runs, longest_seconds,
            longest_stall_seconds);
    }
};

Options options_from(const std::vector<std::string>& words) {
    Options options;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const bool has_value = at + 1 < words.size();
        if (words[at] == "--pilot" && has_value) {
            options.pilot = words[++at] == "casual" ? PilotKind::casual : PilotKind::expert;
        } else if (words[at] == "--seeds" && has_value) {
            options.seeds = std::max(static_cast<int>(std::strtol(words[++at].c_str(), nullptr, 10)), 1);
        } else if (words[at] == "--each") {
            options.each = true;
        } else {
            options.packs.push_back(words[at]);
        }
    }
    return options;
}

}  // namespace

int main(int argc, char** argv) {
    const Options options = options_from({argv + 1, argv + argc});
    if (options.packs.empty()) {
        fmt::print(stderr, "usage: {} [--pilot expert|casual] [--seeds N] [--each] PACK...\n", argv[0]);
        return 2;
    }
    Tally with_skips;
    Tally without_skips;
    for (const std::string& name : options.packs) {
        auto loaded = io::built_in_or_file("breakout/", name).and_then(carom::breakout::load_pack);
        if (!loaded) {
            fmt::print(stderr, "{}\n", loaded.error().message());
            return 1;
        }
        const auto pack = std::make_shared<const Pack>(std::move(loaded->pack));
        for (int level = 0; level < std::ssize(pack->levels); ++level) {
            Tally of_level;
            for (int seed = 1; seed <= options.seeds; ++seed) {
                const Setup setup{pack, level, true, Difficulty::normal, static_cast<std::uint64_t>(seed)};
                const Run run = run_of(setup, {.pilot = options.pilot});
                of_level.add(run);
                with_skips.add(run);
                without_skips.add(
                    run.ended_early() ? run_of(setup, {.pilot = options.pilot, .may_skip = false}) : run);
            }
            if (options.each)
                of_level.print(fmt::format("{} {} {}", name, level + 1, pack->levels[level].title.text));
        }
    }
    with_skips.print("with skips");
    without_skips.print("without skips");
    return with_skips.escapes + without_skips.escapes == 0 ? 0 : 1;
}
