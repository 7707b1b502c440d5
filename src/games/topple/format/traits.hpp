#pragma once

#include <string_view>

#include "games/topple/format/fields.hpp"
#include "games/topple/format/launch.hpp"
#include "games/topple/rules/game.hpp"
#include "games/topple/rules/pair_rules.hpp"
#include "replay/pair_traits.hpp"

template <>
struct carom::replay::GameTraits<carom::topple::Game> : DefaultTraits<topple::Game> {
    static constexpr std::string_view name = "topple";
    using Pilot = topple::Pilot;

    static io::Result<Start<topple::Game>> start_of(const Launch& launch);
    static io::Course course_of(const topple::Setup& setup) { return topple::course_of(setup); }
    static std::int64_t score_of(const topple::Game& game) { return game.view().score; }
    static bool takes_part(const topple::Input& input) { return input.launch; }
    static bool is_altered(const topple::Game& game) { return !game.setup().given.empty(); }
    static topple::Setup stored_setup(topple::Setup setup, io::FileKind kind);
    static std::optional<topple::Setup> built_in(const std::string& pack);
    static void pass_choices(io::Archive& archive, topple::Setup& setup);
    static float place_of(const topple::Game& game);
    static void add_to_report(const topple::Game& game, io::Node& report);
};
