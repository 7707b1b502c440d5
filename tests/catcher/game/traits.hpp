#pragma once

#include <string_view>

#include "catcher/game/rules.hpp"
#include "replay/run_definition.hpp"

template <>
struct carom::replay::GameTraits<carom::catcher::Game> : DefaultTraits<catcher::Game> {
    static constexpr std::string_view name = "catcher";
    using Pilot = catcher::Pilot;

    static io::Result<Start<catcher::Game>> start_of(const Launch& launch) {
        return Start<catcher::Game>{{launch.seed.value_or(1)}, "five balls"};
    }
    static io::Course course_of(const catcher::Setup& /*setup*/) {
        return {.game = std::string(name), .revision = catcher::Game::revision};
    }
    static std::int64_t score_of(const catcher::Game& game) { return game.view().caught; }
};
