#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "core/keyframes.hpp"
#include "games/sandbox/rules/game.hpp"

namespace carom::sandbox {

/// A game and its last minute, kept as keyframes and the edits between them.
///
/// A moment is a count of ticks, and shows the game after the edits made at it. Advancing from an earlier
/// moment repeats what happened, edits included, until a new edit puts another future in its place.
class Timeline {
public:
    static constexpr int span_ticks = 60 * Game::ticks_per_second;
    static constexpr std::size_t default_budget_bytes = std::size_t{96} << 20U;

    /// To stay within the budget it thins its keyframes; only when no more can go does it shorten its span.
    explicit Timeline(Game game, std::size_t budget_bytes = default_budget_bytes);

    const Game& game() const { return game_; }
    int first() const { return static_cast<int>(keyframes_.first().tick); }
    int now() const { return now_; }
    int last() const { return first() + static_cast<int>(edits_.size()) - 1; }

    void apply(const Edit& edit, Events& events);
    void advance(Events& events);
    /// Goes on from a game that no edit leads to, as after an undo.
    void cut_to(Game game);
    /// Whether the present moment was reached by such a cut.
    bool at_cut() const;

    /// Does one step of the way to a moment, so that a caller can spread a long way over several frames.
    /// Returns whether it is there.
    bool approach(int moment);

    std::size_t bytes() const { return keyframes_.cost() + edit_bytes_; }
    std::size_t keyframe_count() const { return keyframes_.size(); }

private:
    void repeat_edits(Events& events);
    void record(const Edit& edit, Events& events);
    void let_go();
    void forget_future();
    void keep_keyframe(bool cut);
    void forget_before(std::int64_t moment);
    void fit_budget();

    Game game_;
    int now_ = 0;
    Keyframes<Game> keyframes_{Spacing::even};  ///< Each is the game before the edits of its moment.
    std::deque<std::vector<Edit>> edits_;       ///< For each moment from the first to the last.
    std::size_t budget_bytes_;
    std::size_t edit_bytes_ = 0;
};

}  // namespace carom::sandbox
