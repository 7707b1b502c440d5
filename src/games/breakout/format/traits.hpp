#pragma once

#include <string_view>

#include "games/breakout/format/course.hpp"
#include "games/breakout/format/fields.hpp"
#include "games/breakout/rules/pair_rules.hpp"
#include "replay/pair_traits.hpp"

template <>
struct carom::replay::GameTraits<carom::breakout::Game> : DefaultTraits<breakout::Game> {
    static constexpr std::string_view name = "breakout";
    using Pilot = breakout::Pilot;

    static io::Result<Start<breakout::Game>> start_of(const Launch& launch);
    static io::Course course_of(const breakout::Setup& setup) { return breakout::course_of(setup); }
    static std::int64_t score_of(const breakout::Game& game) { return game.view().score; }
    /// A paddle follows the mouse as it passes by, which is not yet playing.
    static bool takes_part(const breakout::Input& input) { return input.launch; }
    static breakout::Setup stored_setup(breakout::Setup setup, io::FileKind kind);
    static std::optional<breakout::Setup> built_in(const std::string& pack);
    static void pass_choices(io::Archive& archive, breakout::Setup& setup) { choice_fields(archive, setup); }
    static float place_of(const breakout::Game& game);
    static void add_to_report(const breakout::Game& game, io::Node& report);
};
