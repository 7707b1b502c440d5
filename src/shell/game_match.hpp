#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "replay/run.hpp"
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

    /// Shows a replay beside the run, tick for tick.
    void race(std::optional<replay::Run<G>> rival) { ghost_ = std::move(rival); }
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
        run_ = new_run<G>(context, setup, options_);
        input_ = {};
        seat_pilot();
        pace_ghost();
    }

    typename G::Input& input() { return input_; }
    const MatchOptions& options() const { return options_; }
    /// The replay that is being raced, at the tick that the run has reached.
    const std::optional<replay::Run<G>>& ghost() const { return ghost_; }

private:
    void seat_pilot() {
        if (options_.pilot) pilot_.emplace(*options_.pilot, simulation().setup().seed);
    }

    void pace_ghost() {
        if (!ghost_) return;
        const std::int64_t tick = run_.position();
        typename G::Events muted;
        if (ghost_->position() + 1 == tick) ghost_->step({}, muted);
        if (ghost_->position() != std::min(tick, ghost_->length())) ghost_->seek(tick);
    }

    MatchOptions options_;
    replay::Run<G> run_;
    std::optional<replay::Run<G>> ghost_;
    std::optional<typename Traits::Pilot> pilot_;
    typename G::Input input_;
};

}  // namespace carom::ui
