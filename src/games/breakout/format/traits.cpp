#include "games/breakout/format/traits.hpp"

#include "games/breakout/format/launch.hpp"
#include "io/embedded.hpp"
#include "replay/run_definition.hpp"

namespace carom::replay {

io::Result<Start<breakout::Game>> GameTraits<breakout::Game>::start_of(const Launch& launch) {
    return breakout::load_named_pack(launch).and_then([&](const breakout::NamedPack& named) {
        return breakout::setup_of(named, launch).map([&](const breakout::Setup& setup) {
            Start<breakout::Game> start{setup, named.name};
            for (const breakout::LevelProblem& each : named.file->problems) {
                if (each.severity == breakout::Severity::error && !setup.single_level)
                    start.left_out.push_back(each.problem);
            }
            return start;
        });
    });
}

/// Blanks the levels that cannot be played. They keep their places, since rules may look at a level's number.
breakout::Setup GameTraits<breakout::Game>::stored_setup(breakout::Setup setup, io::FileKind /*kind*/) {
    if (!setup.single_level) return setup;
    breakout::Pack pack = *setup.pack;
    pack.levels.assign(pack.levels.size(), {});
    pack.levels[setup.first_level] = setup.pack->levels[setup.first_level];
    setup.pack = std::make_shared<const breakout::Pack>(std::move(pack));
    return setup;
}

std::optional<breakout::Setup> GameTraits<breakout::Game>::built_in(const std::string& pack) {
    if (!io::embedded_file("breakout/", pack)) return std::nullopt;
    return start_of({.pack = pack}).value().setup;
}

float GameTraits<breakout::Game>::place_of(const breakout::Game& game) {
    return game.view().paddle.position.x / game.view().rules.field.x;
}

void GameTraits<breakout::Game>::add_to_report(const breakout::Game& game, io::Node& report) {
    const breakout::View& view = game.view();
    report.set("bricks_total", io::Node::of_number(view.bricks_total))
        .set("bricks_left", io::Node::of_number(view.bricks_left))
        .set("longest_stall_seconds", io::Node::of_number(view.longest_stall_seconds()));
}

template class Run<breakout::Game>;

}  // namespace carom::replay
