#pragma once

#include <memory>
#include <optional>
#include <string>

#include "replay/tick_clock.hpp"
#include "shell/countdown.hpp"
#include "shell/match.hpp"
#include "shell/result_card.hpp"
#include "ui/menu.hpp"

namespace carom::ui {

/// Plays a match in fixed ticks, keeps its record, replay and save, and lays the pause or the result over it.
class GameScreen final : public Screen {
public:
    /// A match that comes from a save starts paused. The save has its name in the store.
    GameScreen(Context& context, std::unique_ptr<Match> match, std::optional<io::Source> save = {});

    void frame(Context& context) override;
    void suspend(Context& context) override;

    const Match& match() const { return *match_; }
    bool paused() const { return paused_; }
    bool counting_down() const { return countdown_.running(); }

private:
    bool over() const { return match_->outcome() != Outcome::playing; }
    void begin_run();
    /// Before play starts or goes on. `seconds` is for a match that has no opening of its own just now.
    void count_down(float seconds);
    /// Whether giving the run up would cost a save.
    bool has_progress() const;
    void ask_to_restart(Context& context);
    void restart(Context& context);
    void set_paused(Context& context, bool paused);
    /// Stores the record, the replay and, unless the run has ended, the save.
    void store(Context& context);
    void store_record(Context& context);
    /// Counts the run as far as it has come, and makes the rest of it practice.
    void begin_practice(Context& context);
    void rewind(Context& context, std::int64_t ticks);
    void play(Context& context);
    void follow_actions(Context& context);
    MenuItem resume_item(Context& context);
    MenuItem restart_item(Context& context);
    std::vector<MenuItem> items(Context& context);
    void add_replay_items(Context& context, std::vector<MenuItem>& all);

    std::unique_ptr<Match> match_;
    replay::TickClock clock_;
    Countdown countdown_;
    Menu menu_;
    std::string id_;                          ///< On the library; empty until the run is first stored.
    std::optional<io::Source> earlier_save_;  ///< That the run came from, until a newer is stored.
    Standing standing_;
    bool paused_ = false;
    bool asking_ = false;  ///< Whether to restart.
    bool rewinding_ = false;
    float seconds_unsaved_ = 0.0f;
    float seconds_since_end_ = 0.0f;
    float card_shown_ = 0.0f;
};

}  // namespace carom::ui
