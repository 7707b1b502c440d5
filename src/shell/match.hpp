#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/game.hpp"
#include "io/scores.hpp"
#include "replay/any_run.hpp"
#include "ui/menu_item.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {

/// How a run stands, for the result and the records.
struct Summary {
    struct Stat {
        std::string caption;
        std::string value;
    };

    /// What stands in place of the score, where that is not what decides.
    struct Verdict {
        Colour colour;
        std::string caption;
        std::string value;
    };

    io::Record record;

    std::string heading;  ///< Of the result, as "Victory".
    std::string score_caption;
    std::vector<Stat> stats;  ///< Shown beside the best score; two at most.
    std::optional<Verdict> verdict;
    /// Draws a strip under those, 58 units high, such as of what the run has unlocked.
    std::function<void(Context&, const Aabb&)> news;
};

struct MatchOptions {
    std::string pack_name;
    std::optional<PilotKind> pilot;  ///< Empty when a person plays.
    bool keep_seed = false;          ///< A restart brings the same chances again.
    bool trial = false;              ///< An author's test, which leaves no record, replay or save.
    std::string daily;               ///< For a daily challenge, what its records carry as their difficulty.
};

/// How time stands in the frame that is drawn.
struct Playback {
    float blend = 1.0f;    ///< From the last tick but one toward the last.
    float seconds = 0.0f;  ///< By which effects move on.
    bool paused = false;
    float countdown_seconds = 0.0f;  ///< Until play starts or goes on.
};

/// Something about a run that a script in a browser can read. A box is in pixels.
struct Fact {
    std::string_view name;
    std::variant<double, bool, std::string, Aabb> value;
};

/// A run of one game with its picture. `GameScreen` gives it a clock, a pause, a countdown, a result and
/// records. A game derives its own from `GameMatch`.
class Match {
public:
    virtual ~Match() = default;

    /// As on the command line.
    virtual std::string_view game() const = 0;
    virtual int ticks_per_second() const = 0;
    virtual Outcome outcome() const = 0;
    /// It stays the same object through a restart.
    virtual replay::AnyRun& run() = 0;
    virtual const replay::AnyRun& run() const = 0;
    /// False for an autopilot's run or an author's test.
    virtual bool stored() const = 0;
    /// False for an autopilot's run or a replay, for which nobody needs time to get ready.
    virtual bool has_player() const = 0;

    /// Moves the run to a tick, and drops the effects that belong to another time.
    virtual void seek(Context& context, std::int64_t tick) = 0;

    /// Reads this frame's controls and plays `ticks` ticks, which may be none. It is not called while
    /// paused, but goes on being called after the outcome, so that an ending can play.
    virtual void advance(Context& context, int ticks) = 0;
    /// Whether it has stopped short of a tick in which the player gets help, until the run is practice.
    virtual bool awaits_practice() const { return false; }
    /// Whether it lets no time pass for now, though it is not paused. A countdown follows.
    virtual bool holds_time() const { return false; }
    /// How fast its ticks should come for now: below 1 for slow motion, and 0 for a hit-stop. It changes no
    /// tick. `Playback::seconds` is not scaled by it, so that the match can time its end.
    virtual float pace() const { return 1.0f; }
    /// If it is about to start and wants a wait first, how long. It then draws that countdown itself.
    virtual float opening_seconds() const { return 0.0f; }
    /// Draws the field and HUD.
    /// It leaves the top-right corner of the safe area, 60 units square, to the pause button.
    virtual void draw(Context& context, const Playback& playback) = 0;
    /// Starts the same course again.
    virtual void restart(Context& context) = 0;

    virtual Summary summary(const Context& context) const = 0;
    virtual std::vector<Fact> describe() const = 0;
    /// What the music should make of the play.
    virtual sound::Mood mood() const { return {}; }
    /// The run that is being raced; null for none.
    virtual const io::RunInfo* rival() const = 0;
    virtual std::string score_text(std::int64_t score) const { return grouped(score); }

    /// Further entries for the pause or result menu. Choosing one returns to the match, which the entry
    /// may have changed or restarted. In a result they come first.
    virtual std::vector<MenuItem> extra_items(Context& /*context*/) { return {}; }
    /// False while the mouse is needed for something else, such as a panel.
    virtual bool mouse_steers() const { return true; }
};

}  // namespace carom::ui
