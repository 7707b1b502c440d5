#pragma once

#include <optional>

#include "games/topple/screens/editor/findings.hpp"
#include "games/topple/screens/editor/judging.hpp"
#include "games/topple/screens/editor/panel.hpp"
#include "scene_editor/cursor.hpp"
#include "scene_editor/layout.hpp"
#include "scene_editor/stage_input.hpp"

namespace carom::ui::level_editor {

class EditorScreen final : public Screen {
public:
    EditorScreen(io::Store& store, const topple::LevelDocument& document);

    void frame(Context& context) override;
    void suspend(Context& context) override;

    const Workspace& work() const { return work_; }
    const Findings& findings() const { return findings_; }
    const std::optional<Judging>& judging() const { return judging_; }

private:
    void follow_keys(Context& context);
    /// One press backs out of one thing, and only at last out of the screen.
    void back_out(Context& context);
    /// Drops what was known of the level before its last change.
    void follow_level(Context& context);
    void simulate(Context& context);
    /// Tells the player why, if it is not.
    bool is_playable(Context& context) const;

    void draw_stage(Context& context, const scene_editor::Layout& layout, bool hovered);
    void top_bar(Context& context, const scene_editor::Layout& layout);
    void bottom_bar(Context& context, const scene_editor::Layout& layout);
    void palette(Context& context, Aabb bar, const Aabb& stage);

    Workspace work_;
    Findings findings_;
    std::optional<Judging> judging_;
    scene_editor::Cursor cursor_;
    scene_editor::StageInput input_;
    Panel panel_;
    int revision_ = 0;  ///< This and the next are the workspace's, as last followed.
    int generation_ = 0;
    float last_pitch_ = usual_pitch;  ///< That the grid had when it was on.
    float effect_seconds_ = 0.0f;     ///< For how long particles may still need frames.
};

}  // namespace carom::ui::level_editor
