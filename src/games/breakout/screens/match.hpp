#pragma once

#include <optional>

#include "games/breakout/format/course.hpp"
#include "games/breakout/rules/game.hpp"
#include "games/breakout/rules/pilot.hpp"
#include "games/breakout/screens/effects.hpp"
#include "games/breakout/screens/hud.hpp"
#include "shell/match.hpp"

namespace carom::ui {

class BreakoutMatch final : public Match {
public:
    using Options = MatchOptions;

    BreakoutMatch(Context& context, const breakout::Setup& setup, const Options& options);
    BreakoutMatch(Context& context, replay::Run<breakout::Game> run, Options options);

    /// Shows a replay beside the run, tick for tick.
    void race(replay::Run<breakout::Game> ghost) { ghost_ = std::move(ghost); }

    std::string_view game() const override { return "breakout"; }
    int ticks_per_second() const override { return breakout::ticks_per_second; }
    Outcome outcome() const override { return simulation().outcome(); }
    replay::AnyRun& run() override { return run_; }
    const replay::AnyRun& run() const override { return run_; }
    bool stored() const override { return !options_.pilot && !options_.trial; }
    void seek(Context& context, std::int64_t tick) override;
    void advance(Context& context, int ticks) override;
    void draw(Context& context, float blend, float seconds) override;
    void restart(Context& context) override;
    Summary summary(const Context& context) const override;

    const breakout::Game& simulation() const { return run_.game(); }
    /// Where the field was last drawn.
    const draw::Space& field_space() const { return space_; }

private:
    void read_controls(Context& context);
    void steer_by_drag(float pixels);

    Options options_;
    replay::Run<breakout::Game> run_;
    std::optional<replay::Run<breakout::Game>> ghost_;
    std::optional<breakout::Pilot> pilot_;
    BreakoutEffects effects_;
    BreakoutHud hud_;
    draw::Space space_;
    /// Presses stay in it until a tick has used them, since a fast display has frames with no tick.
    breakout::Input input_;
    std::optional<float> dragged_to_;
};

}  // namespace carom::ui
