#pragma once

#include <optional>
#include <string>

#include "games/balance/rules/pilot.hpp"
#include "games/balance/screens/effects.hpp"
#include "games/balance/screens/layout.hpp"
#include "games/balance/screens/tuning_panel.hpp"
#include "shell/match.hpp"

namespace carom::ui {

/// The key that opens the tuning panel, unless the player has bound it to something else.
inline constexpr KeyCode tuning_key = key::letter('t');

class BalanceMatch final : public Match {
public:
    using Options = MatchOptions;

    BalanceMatch(Context& context, const balance::Setup& setup, const Options& options);
    BalanceMatch(Context& context, replay::Run<balance::Game> run, Options options);

    /// Shows a replay beside the run, tick for tick.
    void race(replay::Run<balance::Game> ghost) { ghost_ = std::move(ghost); }

    std::string_view game() const override { return "balance"; }
    int ticks_per_second() const override { return balance::tick_rate; }
    Outcome outcome() const override { return loops() ? Outcome::playing : simulation().outcome(); }
    replay::AnyRun& run() override { return run_.played; }
    const replay::AnyRun& run() const override { return run_.played; }
    bool stored() const override { return !options_.pilot && !options_.trial; }
    void seek(Context& context, std::int64_t tick) override;
    void advance(Context& context, int ticks) override;
    bool awaits_practice() const override;
    void draw(Context& context, float blend, float seconds) override;
    void restart(Context& context) override;
    Summary summary(const Context& context) const override;
    std::string score_text(std::int64_t score) const override;
    std::vector<MenuItem> extra_items(Context& context) override;
    bool mouse_steers() const override { return !panel_.is_open(); }

    const balance::Game& simulation() const { return run_.played.game(); }
    /// As it was last drawn.
    const BalanceLayout& layout() const { return layout_; }

private:
    /// All that a restart replaces.
    struct Run {
        replay::Run<balance::Game> played;
        balance::Pilot pilot;  ///< Plays throughout if one was asked for, or else while the player tunes.
        BalanceEffects effects;
        std::int64_t best = 0;  ///< Before this run.
        int hold_ticks = 0;     ///< Until play starts or goes on.
        int ticks_since_end = 0;
        bool first_try = true;
    };

    Run new_run(Context& context, const balance::Setup& setup, bool first_try) const;
    Run around(Context& context, replay::Run<balance::Game> played, bool first_try) const;
    bool practice() const { return run_.played.info().practice; }
    /// Nobody at the controls is playing, so there is no countdown and no advice.
    bool hands_off() const { return options_.pilot || run_.played.watched(); }
    /// While the player tunes, a run that ends starts again by itself.
    bool loops() const { return panel_.is_open() && practice(); }
    BalanceScene scene(const Context& context, float blend) const;
    Vec2 tuning_button(const Context& context) const;
    void arrange(const Context& context);
    void follow_tuning_key(Context& context);
    balance::Input read_steering(Context& context);
    void add_dial_change(balance::Input& input) const;
    void count_down(Context& context);
    void tick(Context& context, balance::Input input);
    void draw_hud(Context& context, bool paused);
    void draw_ghost(Context& context, float blend);

    Options options_;
    Run run_;
    std::optional<replay::Run<balance::Game>> ghost_;
    balance::Tuning tuning_;  ///< What the sliders say. The game follows it, a dial a tick.
    TuningPanel panel_;
    BalanceLayout layout_;
    balance::Input steering_;
    float dragged_offset_ = 0.0f;  ///< Of a captured mouse, in field pixels.
    bool helped_ = false;          ///< The autopilot has the rod while the player has the panel.
    bool advanced_ = false;        ///< Since the last drawing; if not, the game is paused.
};

}  // namespace carom::ui
