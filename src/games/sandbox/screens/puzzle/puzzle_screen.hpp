#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "games/sandbox/screens/puzzle/board.hpp"
#include "replay/tick_clock.hpp"
#include "scene_editor/layout.hpp"
#include "scene_editor/stage_input.hpp"
#include "ui/menu.hpp"

namespace carom::ui::scene_editor {

struct PuzzleOptions {
    std::optional<std::size_t> place;  ///< Among the built-in puzzles, for which progress is kept.
    /// An autopilot's. It starts at once, and counts for nothing.
    std::optional<sandbox::Arrangement> shown;
    /// For an author, who starts from their last solution.
    std::function<void(const sandbox::Arrangement&)> on_solved;
};

class PuzzleScreen final : public Screen {
public:
    PuzzleScreen(sandbox::Scene scene, PuzzleOptions options);

    void frame(Context& context) override;
    void suspend(Context& context) override { input_.cancel(context); }

    const Board& board() const { return board_; }

private:
    enum class Help : std::uint8_t { none, words, ghost };

    void follow_keys(Context& context);
    void run_time(Context& context);
    void celebrate(Context& context, const std::vector<sandbox::Attempt::Progress>& before);
    void play_or_stop(Context& context);
    std::string words(const Context& context) const;
    void top_bar(Context& context, const Layout& layout);
    void action_bar(Context& context, Aabb bar);
    void tray(Context& context, const Aabb& area);
    void result_card(Context& context);
    bool has_medal() const { return board_.arrangement().size() <= board_.puzzle().solution.size(); }

    Board board_;
    PuzzleOptions options_;
    StageInput input_;
    Echoes echoes_;
    replay::TickClock clock_{sandbox::Game::ticks_per_second};
    Help help_ = Help::none;
    sandbox::Attempt::Failure failure_ = sandbox::Attempt::Failure::none;  ///< Until the next change.
    float seconds_over_ = 0.0f;           ///< Since the attempt had its outcome.
    std::optional<std::size_t> carried_;  ///< From the tray.
    sandbox::Arrangement nudged_to_;      ///< By the arrows, a series of which is one step of undo.
    std::optional<Menu> result_;
};

}  // namespace carom::ui::scene_editor
