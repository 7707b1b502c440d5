#pragma once

#include <string_view>

#include "games/balance/format/fields.hpp"
#include "games/balance/format/launch.hpp"
#include "games/balance/rules/pair_rules.hpp"
#include "replay/pair_traits.hpp"

template <>
struct carom::replay::GameTraits<carom::balance::Game> : DefaultTraits<balance::Game> {
    static constexpr std::string_view name = "balance";
    using Pilot = balance::Pilot;

    static io::Result<Start<balance::Game>> start_of(const Launch& launch);
    static io::Course course_of(const balance::Setup& setup) { return balance::course_of(setup); }
    static std::int64_t score_of(const balance::Game& game) { return game.view().score(); }
    static bool has_played_out(const balance::Game& game);
    static bool takes_part(const balance::Input& input) { return input.tilt != 0; }
    static bool is_altered(const balance::Game& game) { return game.view().tuned; }
    static balance::Setup stored_setup(balance::Setup setup, io::FileKind kind);
    static std::optional<balance::Setup> built_in(const std::string& pack);
    static void pass_choices(io::Archive& archive, balance::Setup& setup) { choice_fields(archive, setup); }
    static float place_of(const balance::Game& game);
};
