#include "games/balance/format/traits.hpp"

#include "games/balance/format/pack_file.hpp"
#include "io/embedded.hpp"
#include "replay/run_definition.hpp"

namespace carom::replay {

io::Result<Start<balance::Game>> GameTraits<balance::Game>::start_of(const Launch& launch) {
    return balance::load_named_pack(launch).and_then([&](const balance::NamedPack& named) {
        return balance::setup_of(named, launch).map([&](const balance::Setup& setup) {
            return Start<balance::Game>{setup, named.name};
        });
    });
}

/// The ball's fall is worth a second more.
bool GameTraits<balance::Game>::has_played_out(const balance::Game& game) {
    return game.outcome() != Outcome::playing && game.state().clock - game.view().ticks >= balance::tick_rate;
}

/// One stage leads on to the next and all are small, so only a link goes without the others.
balance::Setup GameTraits<balance::Game>::stored_setup(balance::Setup setup, io::FileKind kind) {
    if (kind != io::FileKind::brief) return setup;
    balance::Pack pack = *setup.pack;
    pack.stages.assign(setup.stage.value_or(0), {});
    if (setup.stage) pack.stages.push_back(setup.rules());
    setup.pack = std::make_shared<const balance::Pack>(std::move(pack));
    return setup;
}

std::optional<balance::Setup> GameTraits<balance::Game>::built_in(const std::string& pack) {
    if (!io::embedded_file(balance::balance_folder, pack)) return std::nullopt;
    return start_of({.pack = pack}).value().setup;
}

/// Along the rod.
float GameTraits<balance::Game>::place_of(const balance::Game& game) {
    return 0.5f + 0.5f * game.view().middle() / game.view().rod.pose.half_length;
}

template class Run<balance::Game>;

}  // namespace carom::replay
