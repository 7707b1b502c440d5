#pragma once

#include <string>

#include "games/balance/format/traits.hpp"
#include "games/balance/screens/board.hpp"
#include "games/balance/screens/effects.hpp"
#include "games/balance/screens/layout.hpp"
#include "games/balance/screens/tuning_panel.hpp"
#include "shell/game_match.hpp"

namespace carom::ui {

/// The key that opens the tuning panel, unless the player has bound it to something else.
inline constexpr KeyCode tuning_key = key::letter('t');

class BalanceMatch final : public GameMatch<balance::Game> {
public:
    BalanceMatch(Context& context, replay::Run<balance::Game> played, MatchOptions chosen);

    Outcome outcome() const override { return loops() ? Outcome::playing : simulation().outcome(); }
    void seek(Context& context, std::int64_t tick) override;
    bool awaits_practice() const override;
    /// Looking at the panel is free: in a fair run nobody steers meanwhile, so nothing moves.
    bool holds_time() const override { return on_panel_ && !practice(); }
    float opening_seconds() const override;
    void draw(Context& context, const Playback& playback) override;
    void restart(Context& context) override;
    Summary summary(const Context& context) const override;
    std::vector<Fact> describe() const override;
    std::string score_text(std::int64_t score) const override;
    std::vector<MenuItem> extra_items(Context& context) override;
    sound::Mood mood() const override { return BalanceBoard::mood_of(simulation()); }
    bool mouse_steers() const override { return !panel_.is_open(); }

    /// As it was last drawn.
    const BalanceLayout& layout() const { return layout_; }

private:
    /// All that a restart replaces, besides the run.
    struct Attempt {
        balance::Pilot helper;  ///< Has the rod in practice while the player has the panel.
        BalanceEffects effects;
        std::int64_t best = 0;  ///< Before this run.
        int ticks_since_end = 0;
        bool first = true;
    };

    void read_controls(Context& context) override;
    balance::Input amended(balance::Input given) override;
    void follow(Context& context, const balance::Events& events) override;

    Attempt new_attempt(const Context& context, bool first) const;
    bool practice() const { return run().info().practice; }
    /// While the player tunes, a run that ends starts again by itself.
    bool loops() const { return panel_.is_open() && practice(); }
    BalanceScene scene(const Context& context, float blend) const;
    Vec2 tuning_button(const Context& context) const;
    void arrange(const Context& context);
    void toggle_panel(Context& context);
    void add_dial_change(balance::Input& changed) const;
    void draw_hud(Context& context, const Playback& playback);
    void draw_ghost(Context& context, float blend);

    Attempt attempt_;
    balance::Tuning tuning_;  ///< What the sliders say. The game follows it, a dial a tick.
    TuningPanel panel_;
    BalanceLayout layout_;
    RodSteering steering_;
    bool on_panel_ = false;  ///< The player's hands are, and so not on the rod.
};

}  // namespace carom::ui
