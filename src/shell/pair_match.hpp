#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "replay/pair_traits.hpp"
#include "shell/game_match.hpp"
#include "shell/pair_picture.hpp"

namespace carom::ui {

/// Any game for two, on boards as board.hpp describes them.
template <class Board>
class PairMatch final : public GameMatch<typename Board::Pair> {
    using G = typename Board::Pair;
    using Base = GameMatch<G>;
    using Base::input;

public:
    using Base::run;
    using Base::simulation;

    PairMatch(Context& context, replay::Run<G> played, MatchOptions chosen)
        : Base(context, std::move(played), std::move(chosen)) {
        set_out(run().position() > 0);
    }

    void seek(Context& context, std::int64_t tick) override {
        Base::seek(context, tick);
        set_out(true);
    }

    void restart(Context& context) override {
        typename G::Setup setup = simulation().setup();
        if constexpr (requires { Board::for_any_seed(setup); })
            setup = {Board::for_any_seed(setup), setup.seating};
        Base::start(context, setup);
        set_out(false);
    }

    /// One board's slow motion would be the other's too.
    float pace() const override {
        if constexpr (requires { boards_.front().pace(); })
            return state().is_versus() ? 1 : boards_.front().pace();
        return 1;
    }

    bool mouse_steers() const override {
        if constexpr (requires { Board::is_steered(state().boards.front()); })
            return Board::is_steered(state().boards.front());
        return true;
    }

    sound::Mood mood() const override {
        sound::Mood both;
        for (const auto& board : state().boards) {
            const sound::Mood own = Board::mood_of(board);
            both = {std::max(both.combo, own.combo), std::max(both.danger, own.danger),
                    std::max(both.boss, own.boss)};
        }
        if (state().is_versus() && std::ranges::min(state().tally.rounds_won) + 1 == rounds_to_win() &&
            rounds_to_win() > 1)
            both.boss = 1;
        return both;
    }

    std::string score_text(std::int64_t score) const override { return Board::score_text(score); }

    void draw(Context& context, const Playback& playback) override {
        const PairLayout layout = layout_in(context);
        if (Base::has_player() && !seating().partner) context.wanted.halves = layout.halves;
        for (int seat = 0; seat < std::ssize(boards_); ++seat) {
            const SeatScope scope(context, layout, seat);
            const auto& board = state().boards[seat];
            Playback own = playback;
            if (!state().moves(board)) own.blend = 1;
            boards_[seat].draw(context, board, own, facts(context, seat), input().seats.at(seat));
            if (state().is_versus()) draw_versus_words(context, seat, playback);
        }
        if (state().is_versus()) {
            draw_between(context, layout, playback.blend);
        } else if (!playback.paused) {
            for (int seat = 0; seat < seat_count; ++seat)
                draw_note(context, seat,
                          column(centred(context.viewport.safe, {620, 1e6f}), seat, seat_count));
        }
        if (const auto* ghost = Base::ghost()) {
            const Aabb& safe = context.viewport.safe;
            draw_ghost_score(context, ghost->info(), score_text(ghost->score()),
                             {safe.centre().x, safe.max.y - 14});
        }
    }

    Summary summary(const Context& context) const override {
        const PairTally& tally = state().tally;
        Summary made = Base::summary(context);
        for (int seat = 0; seat < seat_count; ++seat)
            made.stats.push_back({seat_name(context, seating(), seat), score_text(tally.scores.at(seat))});
        if (!state().is_versus() || tally.outcome == Outcome::playing) return made;
        const std::optional<int> winner = tally.leader();
        made.heading = winner ? context.tr("pair.wins", seat_name(context, seating(), *winner))
                              : context.tr("pair.draw");
        made.verdict = {winner ? seat_colours.at(*winner) : theme::amber, context.tr("pair.rounds"),
                        fmt::format("{} : {}", tally.rounds_won[0], tally.rounds_won[1])};
        return made;
    }

    std::vector<Fact> describe() const override {
        const auto piece_of = [&](int seat) {
            return boards_.at(state().is_versus() ? seat : 0)
                .piece_of(state().board_of(seat), state().is_versus() ? 0 : seat);
        };
        std::vector<Fact> all = Base::describe();
        all.insert(all.end(), {{"ticks", static_cast<double>(run().position())},
                               {"paddle", piece_of(0)},
                               {"secondPaddle", piece_of(1)},
                               {"round", static_cast<double>(state().tally.round + 1)}});
        return all;
    }

private:
    const typename G::State& state() const { return simulation().state(); }
    const Seating& seating() const { return simulation().setup().seating; }
    int rounds_to_win() const { return G::Rules::rounds_to_win(simulation().setup()); }
    bool is_person(int seat) const { return Base::has_player() && (seat == 0 || !seating().partner); }

    /// Beside an autopilot a player has every device.
    const Controls& controls_of(const Context& context, int seat) const {
        return seating().partner ? context.controls : context.seats.controls(seat);
    }

    PairLayout layout_in(const Context& context) const {
        return {context.viewport, seating().mode, is_person(1) && context.host.touch_first()};
    }

    BoardFacts facts(const Context& context, int seat) const {
        BoardFacts made = Base::board_facts(context);
        made.has_player = is_person(seat);
        made.for_two = true;
        if (state().is_versus()) made.seat = seat;
        return made;
    }

    void set_out(bool under_way) {
        boards_.clear();
        for (std::size_t i = 0; i < state().boards.size(); ++i) boards_.emplace_back(under_way);
        round_ = state().tally.round;
        input() = {};
        if (seating().partner) partner_.emplace(*seating().partner, simulation().setup().seed);
    }

    void read_controls(Context& context) override {
        const PairLayout layout = layout_in(context);
        for (int seat = 0; seat < seat_count; ++seat) {
            if (!is_person(seat)) continue;
            const Viewport outer = std::exchange(context.viewport, layout.views.at(seat));
            boards_.at(state().is_versus() ? seat : 0)
                .steer(context, controls_of(context, seat), state().board_of(seat),
                       state().is_versus() ? 0 : seat, input().seats.at(seat));
            context.viewport = outer;
        }
    }

    typename G::Input amended(typename G::Input given) override {
        if (partner_ && Base::has_player()) given.seats[1] = partner_->steer(state(), 1);
        return given;
    }

    void follow(Context& context, const typename G::Events& events) override {
        const PairTally& tally = state().tally;
        if (tally.round != round_) return set_out(false);
        for (auto& each : input().seats) Board::clear_presses(each);
        for (int seat = 0; seat < std::ssize(boards_); ++seat) {
            if (state().moves(state().boards[seat]) || tally.interlude_ticks == 1)
                boards_[seat].follow(context, state().boards[seat], events.boards.at(seat),
                                     facts(context, seat));
        }
        for (const Parcel& parcel : tally.parcels) {
            if (parcel.ticks_left != G::parcel_ticks) continue;
            context.host.play(
                {sound::Wave::hiss, 700, 0.4f, 0.14f, 4, parcel.to == 0 ? -0.6f : 0.6f, 0, 0.1f});
        }
    }

    float seconds_in(int ticks) const { return static_cast<float>(ticks) / G::ticks_per_second; }

    /// Until a player has served, or for the opening of a game that has no serve.
    void draw_note(Context& context, int seat, Aabb room) const {
        const PairTally& tally = state().tally;
        const float left = seconds_in(G::opening_ticks - tally.round_ticks) + (G::has_serve ? 2.5f : 0.0f);
        if (!is_person(seat) || tally.round > 0 || left <= 0 || tally.outcome != Outcome::playing) return;
        const Controls& controls = controls_of(context, seat);
        const std::optional<int> own = seating().partner ? std::nullopt : std::optional(seat);
        room.min.y = mix(room.min.y, room.max.y, 0.38f);
        draw::Layer layer(context.list);
        layer.fade(std::min(4 * left, 1.0f));
        draw_seat_note(context, seat, seat_name(context, seating(), seat),
                       Board::how_to_play(context, controls.last_device(), own, seating().mode), room);
    }

    void draw_versus_words(Context& context, int seat, const Playback& playback) const {
        const PairTally& tally = state().tally;
        if (playback.paused || tally.outcome != Outcome::playing) return;
        draw_note(context, seat, context.viewport.safe);
        if (state().is_opening()) {
            const int left = G::opening_ticks - tally.round_ticks;
            const bool counts = left < 3 * G::ticks_per_second / 2;
            draw_banner(context,
                        counts ? std::to_string(1 + 2 * left / G::ticks_per_second)
                               : context.tr("pair.round", tally.round + 1),
                        seat_colours.at(seat), seconds_in(tally.round_ticks));
        } else if (tally.interlude_ticks > 0 && tally.round_winner.value_or(seat) == seat) {
            draw_banner(context, context.tr(tally.round_winner ? "pair.round_won" : "pair.draw"),
                        seat_colours.at(seat), seconds_in(tally.interlude_ticks) - 0.3f);
        }
    }

    void draw_between(Context& context, const PairLayout& layout, float blend) const {
        const PairTally& tally = state().tally;
        const int ticks_left = G::opening_ticks + G::most_round_ticks - tally.round_ticks;
        draw_round_bar(context, layout, seating(), tally, rounds_to_win(), ticks_left / G::ticks_per_second);
        for (const Parcel& parcel : tally.parcels) {
            const float progress = 1 - (static_cast<float>(parcel.ticks_left) + 1 - blend) / G::parcel_ticks;
            if (progress >= 0) draw_parcel(context, layout, parcel.to, progress);
        }
    }

    std::vector<Board> boards_;
    std::optional<typename G::Pilot> partner_;
    int round_ = 0;  ///< That the boards were set out for.
};

}  // namespace carom::ui
