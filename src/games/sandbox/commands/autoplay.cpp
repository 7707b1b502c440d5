#include "games/sandbox/commands/autoplay.hpp"

#include "games/sandbox/format/collections.hpp"
#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/rules/attempt.hpp"

namespace carom::cli {
namespace {

io::Result<sandbox::Scene> read_puzzle_file(const io::Source& file) {
    auto scene = sandbox::read_scene(file, {.bodies = sandbox::max_bodies, .joints = sandbox::max_joints});
    if (scene && (!scene->presentation.puzzle || scene->presentation.puzzle->goals.empty()))
        return tl::unexpected(io::Problem{file.name, 0, message("launch.no_puzzle")});
    return scene;
}

}  // namespace

io::Result<Autoplayed> autoplay_puzzles(const Launch& launch, double max_seconds, bool record) {
    if (record) return tl::unexpected(io::Problem{"--record", 0, message("launch.no_replays")});
    Launch next = launch;
    if (next.pack.empty()) next.pack = sandbox::puzzles().name;
    const bool plays_all = launch.level == 0 && sandbox::collection_of(next) == &sandbox::puzzles();
    next.level = std::max(launch.level, 1);
    const int last = plays_all ? static_cast<int>(sandbox::puzzles().scenes.size()) : next.level;

    RunSummary run{.outcome = Outcome::won, .ticks_per_second = sandbox::Game::ticks_per_second};
    std::size_t parts = 0;
    for (; next.level <= last && run.outcome == Outcome::won; ++next.level) {
        const auto scene = sandbox::scene_of(next).and_then(read_puzzle_file);
        if (!scene) return tl::unexpected(scene.error());
        const sandbox::Arrangement placed = arrangement_by(*launch.pilot, *scene, launch.seed.value_or(1));
        sandbox::Attempt attempt(*scene, placed);
        const auto most_ticks = static_cast<std::int64_t>(max_seconds * run.ticks_per_second);
        for (sandbox::Events events; attempt.outcome() == Outcome::playing && run.ticks < most_ticks;
             ++run.ticks) {
            events.clear();
            attempt.step(events);
        }
        run.outcome = attempt.outcome();
        run.score += run.outcome == Outcome::won ? 1 : 0;
        run.hash = attempt.game().hash();
        parts += placed.size();
    }
    io::Node report = report_of(run);
    report.set("parts", io::Node::of(parts));
    return Autoplayed{std::move(report)};
}

}  // namespace carom::cli
