#pragma once

/// A game for two is recorded as its game for one is, under the same name and on courses of its own.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "core/pair.hpp"
#include "replay/game_traits.hpp"

template <carom::PairRules R>
struct carom::replay::GameTraits<carom::Pair<R>> : DefaultTraits<Pair<R>> {
    using G = Pair<R>;
    using Setup = typename G::Setup;
    using Pilot = typename G::Pilot;
    using Solo = GameTraits<typename R::Solo>;

    static constexpr std::string_view name = Solo::name;

    static io::Result<Start<G>> start_of(const Launch& launch) {
        return Solo::start_of(launch).map([&](const Start<typename R::Solo>& solo) {
            return Start<G>{{solo.setup, launch.seating}, solo.pack, solo.left_out};
        });
    }

    static io::Course course_of(const Setup& setup) {
        io::Course course = Solo::course_of(setup);
        course.difficulty.insert(0, seating_mark(setup.seating));
        return course;
    }

    static std::int64_t score_of(const G& game) { return game.score(); }

    static bool has_played_out(const G& game) {
        return game.outcome() != Outcome::playing &&
               (game.state().is_versus() || Solo::has_played_out(game.state().boards.front()));
    }

    static bool takes_part(const typename G::Input& input) {
        return std::ranges::any_of(input.seats, Solo::takes_part);
    }

    static Setup stored_setup(const Setup& setup, io::FileKind kind) {
        return {Solo::stored_setup(setup, kind), setup.seating};
    }

    static std::optional<Setup> built_in(const std::string& pack) {
        auto solo = Solo::built_in(pack);
        return solo ? std::optional(Setup{std::move(*solo)}) : std::nullopt;
    }

    static void pass_choices(io::Archive& archive, Setup& setup) {
        Solo::pass_choices(archive, setup);
        setup.seating_fields(archive);
    }

    static float place_of(const G& game) { return Solo::place_of(game.state().boards.front()); }

    static void add_to_report(const G& game, io::Node& report) {
        using io::Node;
        const PairTally& tally = game.state().tally;
        Solo::add_to_report(game.state().boards.front(), report);
        // The board's own are of the last round alone.
        for (Node& row : report.children) {
            if (row.key == "longest_stall_seconds")
                row.number = static_cast<double>(tally.longest_stall_ticks) / G::ticks_per_second;
        }
        report.set("scores", Node::of_list({Node::of(tally.scores[0]), Node::of(tally.scores[1])}));
        if (!game.state().is_versus()) return;
        const bool has_winner = game.outcome() != Outcome::playing && tally.leader();
        report.set("rounds", Node::of_list({Node::of(tally.rounds_won[0]), Node::of(tally.rounds_won[1])}))
            .set("winner", Node::of(has_winner ? *tally.leader() + 1 : 0));
    }
};
