#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "games/balance/format/pack_file.hpp"
#include "games/balance/rules/game.hpp"
#include "games/balance/rules/pilot.hpp"

namespace carom::balance::testing {

inline const std::string pack_header = "format = \"carom-balance\"\nversion = 1\n";

inline std::shared_ptr<const Pack> pack_from(const io::Source& source) {
    auto pack = read_pack(source);
    if (!pack) throw std::runtime_error(pack.error().message());
    return std::make_shared<const Pack>(*pack);
}

inline std::shared_ptr<const Pack> built_in() {
    static const auto pack = pack_from(*io::built_in_or_file(balance_folder, "stages"));
    return pack;
}

/// A stage without gusts, with one ball at rest on the pivot.
inline Stage calm() {
    return {.seconds = 600.0f, .balls = {{.at = 0.0f}}, .either_side = false, .gusts = {.strength = 0.0f}};
}

inline Game game_of(const Stage& stage, std::uint64_t seed = 1) {
    return Game({.pack = std::make_shared<const Pack>(Pack{.stages = {stage}}), .stage = 0, .seed = seed});
}

inline Events hold(Game& game, const Input& input, int ticks) {
    Events events;
    for (int i = 0; i < ticks; ++i) game.step(input, events);
    return events;
}

/// Lets a pilot play to the end, or for ten minutes.
inline Game flown(const Setup& setup, PilotKind kind, Events& events) {
    Game game(setup);
    Pilot pilot(kind, setup.seed);
    while (game.outcome() == Outcome::playing && game.view().ticks < ticks_in(600.0f))
        game.step(pilot.steer(game.view()), events);
    return game;
}

inline Game flown(const Setup& setup, PilotKind kind) {
    Events events;
    return flown(setup, kind, events);
}

template <class Kind>
std::vector<Kind> all_of_kind(const Events& events) {
    std::vector<Kind> found;
    for (const Event& event : events) {
        if (const Kind* one = std::get_if<Kind>(&event)) found.push_back(*one);
    }
    return found;
}

}  // namespace carom::balance::testing
