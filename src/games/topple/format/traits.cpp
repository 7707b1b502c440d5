#include "games/topple/format/traits.hpp"

#include <algorithm>
#include <utility>

#include "replay/run_definition.hpp"

namespace carom::replay {

io::Result<Start<topple::Game>> GameTraits<topple::Game>::start_of(const Launch& launch) {
    return topple::load_levels(launch).and_then([&](const topple::NamedLevels& named) {
        return topple::setup_of(named, launch).map([&](const topple::Setup& setup) {
            return Start<topple::Game>{setup, named.name};
        });
    });
}

/// A level that the run does not visit keeps only what the drawing of the route looks at.
topple::Setup GameTraits<topple::Game>::stored_setup(topple::Setup setup, io::FileKind /*kind*/) {
    topple::Levels levels;
    for (const topple::Level& level : *setup.levels)
        levels.push_back({.tier = level.tier, .boss = level.boss});
    for (const int place : route_of(setup)) levels[place] = (*setup.levels)[place];
    setup.levels = std::make_shared<const topple::Levels>(std::move(levels));
    return setup;
}

std::optional<topple::Setup> GameTraits<topple::Game>::built_in(const std::string& pack) {
    if (pack != topple::campaign_name && std::ranges::count(topple::campaign().ids, pack) == 0)
        return std::nullopt;
    return start_of({.pack = pack}).value().setup;
}

void GameTraits<topple::Game>::pass_choices(io::Archive& archive, topple::Setup& setup) {
    choice_fields(archive, setup);
    if (!archive.reading()) return;
    archive.check(setup.single || setup.levels == topple::campaign().levels);
    setup.fingerprint = topple::setup_for(setup.levels, setup.single, setup.seed).fingerprint;
}

float GameTraits<topple::Game>::place_of(const topple::Game& game) {
    return 0.5f + game.view().tray.x / topple::field.size().x;
}

void GameTraits<topple::Game>::add_to_report(const topple::Game& game, io::Node& report) {
    const topple::View& view = game.view();
    io::Node perks = io::Node::of_list();
    for (const topple::Perk perk : view.perks) perks.children.push_back(io::Node::of_text(name_of(perk)));
    report.set("levels_cleared", io::Node::of(view.results.size()))
        .set("perks", std::move(perks))
        .set("longest_stall_seconds",
             io::Node::of_number(static_cast<double>(view.longest_stall_ticks) / topple::tick_rate));
}

template class Run<topple::Game>;

}  // namespace carom::replay
