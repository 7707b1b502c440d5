#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "replay/run.hpp"
#include "shell/board.hpp"
#include "shell/ghost.hpp"
#include "shell/match.hpp"

namespace carom::ui {

/// A live run from its first tick.
template <Game G>
replay::Run<G> new_run(const Context& context, const replay::SetupOf<G>& setup, const MatchOptions& options) {
    io::Course course = replay::GameTraits<G>::course_of(setup);
    if (!options.daily.empty()) course.difficulty = options.daily;
    return {setup,
            {.course = std::move(course),
             .pack = options.pack_name,
             .started = context.host.now(),
             .practice = options.pilot || options.trial}};
}

/// All of a match that is the same in every game: the run, its autopilot and its ghost. What is left to a
/// game is `read_controls` and `draw`, and whatever it wants to add to the rest.
template <Game G>
class GameMatch : public Match {
public:
    using Simulation = G;
    using Traits = replay::GameTraits<G>;

    GameMatch(Context& /*context*/, replay::Run<G> played, MatchOptions chosen)
        : options_(std::move(chosen)), run_(std::move(played)) {
        seat_pilot();
    }

    /// The setup that this player gets for a launch. A match hides this if the profile has a say in it.
    static replay::SetupOf<G> for_player(const Context& /*context*/, replay::SetupOf<G> setup,
                                         const MatchOptions& /*options*/) {
        return setup;
    }

    /// Shows the run in a replay's bytes beside this one, tick for tick. Empty bytes, or any with nothing to
    /// show, end the race.
    void race(const std::string& bytes) {
        ghost_.reset();
        auto rival = replay::Run<G>::watch({"", bytes});
        if (rival && (rival->length() > 0 || !rival->trace().empty())) ghost_.emplace(std::move(*rival));
        run_.set_ghost_bytes(ghost_ ? bytes : "");
        pace_ghost();
    }
    const io::RunInfo* rival() const final { return ghost_ ? &ghost_->info() : nullptr; }
    const G& simulation() const { return run_.game(); }

    std::string_view game() const final { return Traits::name; }
    int ticks_per_second() const final { return G::ticks_per_second; }
    Outcome outcome() const override { return simulation().outcome(); }
    replay::AnyRun& run() final { return run_; }
    const replay::AnyRun& run() const final { return run_; }
    bool stored() const final { return !options_.pilot && !options_.trial; }
    bool has_player() const final { return !options_.pilot && !run_.watched(); }

    void seek(Context& /*context*/, std::int64_t tick) override {
        run_.seek(tick);
        pace_ghost();
    }

    void advance(Context& context, int ticks) final {
        read_controls(context);
        typename G::Events events;
        for (; ticks > 0 && !awaits_practice() && !holds_time(); --ticks) {
            events.clear();
            run_.step(amended(pilot_ ? pilot_->steer(simulation().view()) : input_), events);
            pace_ghost();
            follow(context, events);
        }
    }

    void restart(Context& context) override { start(context, simulation().setup()); }

    Summary summary(const Context& context) const override {
        const bool won = simulation().outcome() == Outcome::won;
        return {.record = {.course = run_.info().course,
                           .pack = options_.pack_name,
                           .score = Traits::score_of(simulation()),
                           .won = won},
                .heading = context.tr(won ? "game.victory" : "game.over"),
                .score_caption = context.tr("game.score")};
    }

    std::vector<Fact> describe() const override { return {{"hash", io::hash_text(simulation().hash())}}; }

protected:
    /// Sets `input()` once a frame. A fast display has frames with no tick, so a press must stay in it
    /// until `follow` clears it.
    virtual void read_controls(Context& context) = 0;
    /// The last word on a tick's input, whether a player or an autopilot gave it.
    virtual typename G::Input amended(typename G::Input given) { return given; }
    /// Turns a tick's events into effects and sounds.
    virtual void follow(Context& /*context*/, const typename G::Events& /*events*/) {}

    /// Puts a new run in place of this one. Unless the options keep the seed, it gets a fresh one.
    void start(Context& context, replay::SetupOf<G> setup) {
        if (!options_.keep_seed) setup.seed = context.host.fresh_seed();
        const std::string raced = run_.ghost_bytes();
        run_ = new_run<G>(context, setup, options_);
        run_.set_ghost_bytes(raced);
        input_ = {};
        seat_pilot();
        pace_ghost();
    }

    typename G::Input& input() { return input_; }
    const MatchOptions& options() const { return options_; }
    BoardFacts board_facts(const Context& context) const {
        return {.has_player = has_player(),
                .watched = run_.watched(),
                .best = context.profile.best_score(run_.info().course),
                .practice = run_.info().practice && !options_.pilot};
    }
    /// Null unless a run is being raced.
    const Ghost<G>* ghost() const { return ghost_ ? &*ghost_ : nullptr; }

private:
    void seat_pilot() {
        if (options_.pilot) pilot_.emplace(*options_.pilot, simulation().setup().seed);
    }

    void pace_ghost() {
        if (ghost_) ghost_->pace(run_.position());
    }

    MatchOptions options_;
    replay::Run<G> run_;
    std::optional<Ghost<G>> ghost_;
    std::optional<typename Traits::Pilot> pilot_;
    typename G::Input input_;
};

}  // namespace carom::ui
