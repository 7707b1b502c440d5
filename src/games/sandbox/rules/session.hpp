#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "games/sandbox/rules/readings.hpp"
#include "games/sandbox/rules/timeline.hpp"

namespace carom::sandbox {

/// A scene being played with: its timeline, the readings along it, and undo.
class Session {
public:
    static constexpr std::size_t most_undos = 200;
    static constexpr std::size_t undo_budget_bytes = std::size_t{64} << 20U;

    explicit Session(const Scene& scene, std::uint64_t seed = 1);

    const Timeline& timeline() const { return timeline_; }
    const Game& game() const { return timeline_.game(); }
    const View& view() const { return game().view(); }

    /// Makes the edits from here to the next call one step of undo. If there are none, there is no step.
    void begin_change() { change_begun_ = true; }
    void apply(const Edit& edit, Events& events);
    void advance(Events& events);
    /// As `Timeline::approach`.
    bool approach(int moment);

    /// Whether the timeline has been wound back to before something that was built.
    bool has_work_ahead() const { return timeline_.now() < last_work_; }
    /// Names the line of work that the present belongs to. A reset starts another, and so does going on from
    /// before work that lies ahead. Undo and redo return to the line that they come from.
    int branch() const { return branch_; }

    /// Makes way for another future, as an edit does. Work that lay in the old one becomes a step of undo.
    void branch_off();

    /// Undo returns to the instant before the change, motion included; redo to the instant of the undo.
    bool can_undo() const { return !undos_.empty() && undos_.front().moment <= timeline_.now(); }
    bool can_redo() const { return !redos_.empty(); }
    void undo();
    void redo();
    /// Returns to the scene as it was opened or last saved. This too can be undone.
    void reset();
    void mark_saved() { opened_ = game(); }

    /// Chooses, by serial number, the bodies that the readings follow from now on even in a large scene.
    void watch(std::vector<int> bodies) { watched_ = std::move(bodies); }
    /// One for each moment of the timeline.
    const Readings& readings() const { return readings_; }

private:
    struct Step {
        int moment;
        Game game;
        int branch;
    };

    void forget_future();
    void keep_for_undo(const Game& kept);
    void cut_to(Step step);
    void read();

    Game opened_;
    Timeline timeline_;
    std::deque<Step> undos_;
    std::vector<Step> redos_;
    std::optional<Game> latest_;  ///< At the end of the timeline, while the present is earlier.
    int last_work_ = 0;           ///< The moment of the last edit that was not play, or of the last cut.
    int branch_ = 0;
    int last_branch_ = 0;
    Readings readings_;
    std::vector<int> watched_;
    bool edited_ = false;  ///< Since the last reading.
    bool change_begun_ = false;
};

}  // namespace carom::sandbox
