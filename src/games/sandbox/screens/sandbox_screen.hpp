#pragma once

#include <optional>

#include "games/sandbox/rules/pilot.hpp"
#include "games/sandbox/screens/graph_pane.hpp"
#include "games/sandbox/screens/panel.hpp"
#include "games/sandbox/screens/stage.hpp"
#include "replay/tick_clock.hpp"
#include "scene_editor/cursor.hpp"
#include "scene_editor/layout.hpp"
#include "scene_editor/stage_input.hpp"

namespace carom::ui::scene_editor {

class SandboxScreen final : public Screen {
public:
    SandboxScreen(io::Store& store, const Document& document, std::uint64_t seed,
                  std::optional<PilotKind> pilot = {});

    void frame(Context& context) override;
    void suspend(Context& context) override;

    /// For a scene that would wait for the player.
    void play() { work_.paused = false; }
    const Workspace& work() const { return work_; }

private:
    /// The buttons that lie over the stage. `arrows_steer` unless the cursor or a widget has them.
    void stage_buttons(Context& context, const Layout& layout, bool arrows_steer);
    void run_time(Context& context);
    void seek();
    void tick(Context& context);
    void draw_scene(Context& context);

    Workspace work_;
    Cursor cursor_;
    StageInput input_;
    Panel panel_;
    GraphPane graphs_;
    Echoes echoes_;
    replay::TickClock clock_{sandbox::Game::ticks_per_second};
    std::optional<sandbox::Pilot> pilot_;
    int steering_ = 0;
    float ticks_dropped_ = 0.0f;  ///< Lately: it decays.
};

}  // namespace carom::ui::scene_editor
