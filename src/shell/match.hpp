#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "io/scores.hpp"
#include "replay/run.hpp"
#include "ui/menu_item.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {

/// How a run stands, for the result and the records.
struct Summary {
    struct Stat {
        std::string caption;
        std::string value;
    };

    io::Record record;

    std::string heading;  ///< Of the result, as "Victory".
    std::string score_caption;
    std::vector<Stat> stats;  ///< Shown beside the best score; two at most.
};

struct MatchOptions {
    std::string pack_name;
    std::optional<PilotKind> pilot;  ///< Empty when a person plays.
    bool keep_seed = false;          ///< A restart brings the same bricks, drops and gusts again.
    bool trial = false;              ///< An author's test, which leaves no record, replay or save.
    std::string daily;               ///< For a daily challenge, what its records carry as their difficulty.

    /// What a new run on `course` says of itself.
    io::RunInfo run_info(const Context& context, io::Course course) const {
        if (!daily.empty()) course.difficulty = daily;
        return {.course = std::move(course),
                .pack = pack_name,
                .started = context.host.now(),
                .practice = pilot || trial};
    }
};

/// A run of one game with its picture. `GameScreen` gives it a clock, a pause, a result and records.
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
    /// Moves the run to a tick, and drops the effects that belong to another time.
    virtual void seek(Context& context, std::int64_t tick) = 0;

    /// Reads this frame's controls and plays `ticks` ticks, which may be none. It is not called while
    /// paused, but goes on being called after the outcome, so that an ending can play.
    virtual void advance(Context& context, int ticks) = 0;
    /// Whether it has stopped short of a tick in which the player gets help, until the run is practice.
    virtual bool awaits_practice() const { return false; }
    /// Draws the field and HUD between the last two ticks, after moving effects on by `seconds`.
    /// It leaves the top-right corner of the safe area, 60 units square, to the pause button.
    virtual void draw(Context& context, float blend, float seconds) = 0;
    /// Starts the same course again.
    virtual void restart(Context& context) = 0;

    virtual Summary summary(const Context& context) const = 0;
    virtual std::string score_text(std::int64_t score) const { return grouped(score); }

    /// Further entries for the pause or result menu. Choosing one returns to the match, which the entry
    /// may have changed or restarted. In a result they come first.
    virtual std::vector<MenuItem> extra_items(Context& /*context*/) { return {}; }
    /// False while the mouse is needed for something else, such as a panel.
    virtual bool mouse_steers() const { return true; }
};

}  // namespace carom::ui
