#pragma once

/// Any game for two. In co-op both players are on one board. In versus each has a board with the same start,
/// good play sends parcels of trouble across, and a match is won by rounds.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/fields.hpp"
#include "core/game.hpp"
#include "core/seating.hpp"

namespace carom {

/// What a game says about two players. `Solo` is its game for one, which must offer `edit_state()`.
template <class R, class Solo = typename R::Solo>
concept PairRules = Game<Solo> && requires(Solo& board, const Solo& seen, const typename Solo::Input& input,
                                           typename Solo::Events& events, int number) {
    { R::score_of(seen) } -> std::same_as<std::int64_t>;
    { R::stall_ticks(seen) } -> std::same_as<int>;

    { R::shared_board(seen.setup()) } -> std::same_as<Solo>;
    R::step_shared(board, input, input, events);
    // The seat that has earned the last tick's points; nothing for both.
    { R::scorer(seen) } -> std::same_as<std::optional<int>>;
    // What an autopilot for one player is shown, so that it plays this seat's part.
    { R::seen_from(seen, number) } -> std::same_as<typename Solo::View>;
    // What that autopilot's input comes to in this seat.
    { R::for_seat(input, number) } -> std::same_as<typename Solo::Input>;

    { R::rounds_to_win(seen.setup()) } -> std::same_as<int>;
    { R::own_board(seen.setup(), number) } -> std::same_as<Solo>;
    // Whether a board has won or lost the round.
    { R::verdict(seen) } -> std::same_as<Outcome>;
    // Decides a round that both end at once, or that runs out of time. Higher is better.
    { R::lead(seen) } -> std::same_as<int>;
    { R::parcels_sent(events) } -> std::same_as<int>;
    R::land_parcel(board, events);
};

/// On its way to a seat's board.
struct Parcel {
    int to = 0;
    int ticks_left = 0;
};

/// How a game for two stands, apart from its boards.
struct PairTally {
    static constexpr int most_rounds = 7;
    static constexpr std::size_t most_parcels = 24;

    std::array<std::int64_t, seat_count> scores{};
    std::array<int, seat_count> rounds_won{};
    std::array<int, seat_count> waited_ticks{};  ///< With a ball to serve.
    int round = 0;                               ///< From 0.
    int round_ticks = 0;
    int interlude_ticks = 0;  ///< Since the round was decided; 0 while it is not.
    std::optional<int> round_winner;
    std::vector<Parcel> parcels;
    int longest_stall_ticks = 0;
    Outcome outcome = Outcome::playing;

    /// The seat with more rounds.
    std::optional<int> leader() const {
        return rounds_won[0] == rounds_won[1] ? std::nullopt
                                              : std::optional(rounds_won[1] > rounds_won[0] ? 1 : 0);
    }
};

template <class Visitor>
void fields(Visitor& visit, Parcel& parcel) {
    visit("to", parcel.to, Bounds{0, 1});
    visit("ticks_left", parcel.ticks_left, bounds::count);
}

template <class Visitor>
void fields(Visitor& visit, PairTally& tally) {
    constexpr Bounds rounds{0, PairTally::most_rounds};
    visit("first_score", tally.scores[0], bounds::large);
    visit("second_score", tally.scores[1], bounds::large);
    visit("first_rounds", tally.rounds_won[0], rounds);
    visit("second_rounds", tally.rounds_won[1], rounds);
    visit("first_waited", tally.waited_ticks[0], bounds::count);
    visit("second_waited", tally.waited_ticks[1], bounds::count);
    visit("round", tally.round, rounds);
    visit("round_ticks", tally.round_ticks, bounds::count);
    visit("interlude_ticks", tally.interlude_ticks, bounds::count);
    visit("round_winner", tally.round_winner, Bounds{0, 1});
    visit.list("parcels", tally.parcels, PairTally::most_parcels);
    visit("longest_stall_ticks", tally.longest_stall_ticks, bounds::count);
    visit("outcome", tally.outcome, Outcome::lost);
}

/// A `Game`. A versus match counts as lost only when the autopilot of the second seat wins it.
template <PairRules R>
class Pair {
public:
    using Rules = R;
    using Solo = typename R::Solo;
    using SoloSetup = std::remove_cvref_t<decltype(std::declval<Solo>().setup())>;

    static constexpr int revision = Solo::revision;
    static constexpr int ticks_per_second = Solo::ticks_per_second;
    /// Before a round, nothing can be launched or lost.
    static constexpr int opening_ticks = 12 * ticks_per_second / 5;
    static constexpr int interlude_ticks = 3 * ticks_per_second;
    static constexpr int parcel_ticks = 4 * ticks_per_second / 5;
    static constexpr int most_round_ticks = 180 * ticks_per_second;
    /// Then a ball serves itself, or holding it would be a way never to lose.
    static constexpr int most_waited_ticks = 5 * ticks_per_second;
    static constexpr bool has_serve = requires(typename Solo::Input input) { input.launch; };

    struct Setup : SoloSetup {
        Seating seating;

        template <class Visitor>
        friend void fields(Visitor& visit, Setup& setup) {
            fields(visit, static_cast<SoloSetup&>(setup));
            setup.seating_fields(visit);
        }
        template <class Visitor>
        void seating_fields(Visitor& visit) {
            visit("mode", seating.mode, Mode::versus);
            visit("partner", seating.partner, PilotKind::idle);
        }
    };

    struct Input {
        std::array<typename Solo::Input, seat_count> seats{};

        template <class Visitor>
        friend void fields(Visitor& visit, Input& input) {
            visit("first", input.seats[0]);
            visit("second", input.seats[1]);
        }
    };

    struct Events {
        std::array<typename Solo::Events, seat_count> boards{};

        void clear() {
            for (auto& events : boards) events.clear();
        }
        void append(const Events& more) {
            for (std::size_t i = 0; i < boards.size(); ++i) append_events(boards.at(i), more.boards.at(i));
        }
        template <class Visitor>
        friend void fields(Visitor& visit, Events& events) {
            visit("first", events.boards[0]);
            visit("second", events.boards[1]);
        }
    };

    struct State {
        Setup setup;
        std::vector<Solo> boards;  ///< One in co-op, and two in versus.
        PairTally tally;

        bool is_versus() const { return setup.seating.mode == Mode::versus; }
        const Solo& board_of(int seat) const { return boards.at(is_versus() ? seat : 0); }
        bool is_opening() const { return tally.round_ticks < opening_ticks && (is_versus() || !has_serve); }
        /// Whether a board is stepped. One that has lost to the other's win stands still.
        bool moves(const Solo& board) const {
            if (tally.interlude_ticks > 0) return R::verdict(board) != Outcome::playing;
            return has_serve || !is_opening();
        }

        /// A board is read into that of the first round, whose setup serves for any.
        template <class Visitor>
        friend void fields(Visitor& visit, State& state) {
            visit("tally", state.tally);
            visit("first", state.boards.front().edit_state());
            if (state.is_versus()) visit("second", state.boards.back().edit_state());
        }
    };
    using View = State;

    /// An autopilot for each seat.
    class Pilot {
    public:
        Pilot(PilotKind kind, std::uint64_t seed) : pilots_{{{kind, 2 * seed}, {kind, 2 * seed + 1}}} {}

        typename Solo::Input steer(const State& state, int seat) {
            auto& pilot = pilots_.at(seat);
            const Solo& board = state.board_of(seat);
            if (!state.moves(board) || board.outcome() != Outcome::playing) return {};
            if (state.is_versus()) return pilot.steer(board.view());
            return R::for_seat(pilot.steer(R::seen_from(board, seat)), seat);
        }
        Input steer(const State& state) { return {{steer(state, 0), steer(state, 1)}}; }

    private:
        std::array<typename R::Pilot, seat_count> pilots_;
    };

    explicit Pair(const Setup& setup) : state_{.setup = setup} {
        if (state_.is_versus()) {
            deal_boards();
        } else {
            state_.boards.push_back(R::shared_board(setup));
        }
    }
    static Pair resumed(State state) { return Pair(std::move(state)); }

    void step(const Input& input, Events& events) {
        if (state_.is_versus()) return step_versus(input, events);
        PairTally& tally = state_.tally;
        Solo& board = state_.boards.front();
        const std::int64_t before = R::score_of(board);
        if (state_.moves(board)) R::step_shared(board, input.seats[0], input.seats[1], events.boards[0]);
        if (tally.outcome != Outcome::playing) return;
        ++tally.round_ticks;
        for (int seat = 0; seat < seat_count; ++seat) {
            if (R::scorer(board).value_or(seat) == seat) count(seat, board, before);
        }
        tally.outcome = board.outcome();
    }

    const State& view() const { return state_; }
    const State& state() const { return state_; }
    const Setup& setup() const { return state_.setup; }
    Outcome outcome() const { return state_.tally.outcome; }
    /// The two's together in co-op, and the leader's in versus.
    std::int64_t score() const {
        const PairTally& tally = state_.tally;
        if (!state_.is_versus()) return R::score_of(state_.boards.front());
        return tally.scores.at(state_.setup.seating.partner ? 0 : tally.leader().value_or(0));
    }
    std::uint64_t hash() const {
        Hasher hasher;
        hasher.add(hash_of(state_.tally));
        for (const Solo& board : state_.boards) hasher.add(board.hash());
        return hasher.value();
    }

private:
    explicit Pair(State state) : state_(std::move(state)) {}

    void deal_boards() { state_.boards.assign(seat_count, R::own_board(state_.setup, state_.tally.round)); }

    void count(int seat, const Solo& board, std::int64_t score_before) {
        PairTally& tally = state_.tally;
        tally.scores.at(seat) += std::max<std::int64_t>(R::score_of(board) - score_before, 0);
        tally.longest_stall_ticks = std::max(tally.longest_stall_ticks, R::stall_ticks(board));
    }

    /// A round is played to its end, so the input is only where to be and when to launch.
    typename Solo::Input allowed(int seat, typename Solo::Input input) {
        if constexpr (has_serve) {
            int& waited = state_.tally.waited_ticks.at(seat);
            waited = !state_.is_opening() && state_.boards[seat].view().can_launch() ? waited + 1 : 0;
            return {.target = input.target,
                    .axis = input.axis,
                    .launch = waited > 0 && (input.launch || waited > most_waited_ticks)};
        } else {
            return input;
        }
    }

    void step_versus(const Input& input, Events& events) {
        PairTally& tally = state_.tally;
        const bool is_decided = tally.interlude_ticks > 0;
        for (int seat = 0; seat < seat_count; ++seat) {
            Solo& board = state_.boards[seat];
            if (!state_.moves(board)) continue;
            const std::int64_t before = R::score_of(board);
            typename Solo::Events happened;
            board.step(allowed(seat, input.seats.at(seat)), happened);
            if (tally.outcome == Outcome::playing) count(seat, board, before);
            if (!is_decided) send_parcels(1 - seat, R::parcels_sent(happened));
            append_events(events.boards.at(seat), happened);
        }
        if (tally.outcome != Outcome::playing) return;
        if (is_decided) return pass_interlude();
        ++tally.round_ticks;
        judge_round();
        land_parcels(events);
    }

    /// Those of one tick follow each other, so that each can be seen.
    void send_parcels(int to, int count) {
        std::vector<Parcel>& parcels = state_.tally.parcels;
        for (int i = 0; i < count; ++i) {
            // Each seat has its own half of the room, or the one that is stepped first could take it all.
            if (std::ranges::count(parcels, to, &Parcel::to) == PairTally::most_parcels / seat_count) return;
            parcels.push_back({to, parcel_ticks + 1 + i * ticks_per_second / 8});
        }
    }

    void land_parcels(Events& events) {
        std::vector<Parcel>& parcels = state_.tally.parcels;
        for (Parcel& parcel : parcels) {
            if (--parcel.ticks_left <= 0)
                R::land_parcel(state_.boards[parcel.to], events.boards.at(parcel.to));
        }
        std::erase_if(parcels, [](const Parcel& parcel) { return parcel.ticks_left <= 0; });
    }

    void judge_round() {
        PairTally& tally = state_.tally;
        const auto standing = [&](int seat) {
            const Outcome verdict = R::verdict(state_.boards[seat]);
            const int rank = verdict == Outcome::won ? 1 : verdict == Outcome::lost ? -1 : 0;
            return std::pair(rank, R::lead(state_.boards[seat]));
        };
        const auto first = standing(0);
        const auto second = standing(1);
        if (first.first == 0 && second.first == 0 && tally.round_ticks < opening_ticks + most_round_ticks)
            return;
        tally.interlude_ticks = 1;
        tally.parcels.clear();
        if (first == second) return;
        tally.round_winner = second > first ? 1 : 0;
        ++tally.rounds_won.at(*tally.round_winner);
    }

    void pass_interlude() {
        PairTally& tally = state_.tally;
        if (++tally.interlude_ticks < interlude_ticks) return;
        if (std::ranges::max(tally.rounds_won) >= R::rounds_to_win(state_.setup) ||
            tally.round + 1 >= PairTally::most_rounds) {
            tally.outcome =
                state_.setup.seating.partner && tally.leader() == 1 ? Outcome::lost : Outcome::won;
            return;
        }
        tally = {.scores = tally.scores,
                 .rounds_won = tally.rounds_won,
                 .round = tally.round + 1,
                 .longest_stall_ticks = tally.longest_stall_ticks};
        deal_boards();
    }

    State state_;
};

}  // namespace carom
