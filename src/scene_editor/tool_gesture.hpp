#pragma once

#include <optional>
#include <vector>

#include "scene/grid.hpp"
#include "scene_editor/workbench.hpp"

namespace carom::ui::scene_editor {

/// The use of any tool but the hand and pouring, which need a scene that moves.
class ToolGesture final : public Gesture {
public:
    ToolGesture(Context& context, Workbench& work, Tool tool, Vec2 point, float reach);

    void move_to(Context& context, Vec2 point) override;
    void finish(Context& context) override;
    void draw(Context& context) const override;
    bool holds_time() const override { return tool_ != Tool::pan && tool_ != Tool::erase && !draws(); }
    bool has_edited() const override { return edited_; }

private:
    bool draws() const { return family_of(tool_) >= Tool::ball && family_of(tool_) <= Tool::platform; }
    bool joins() const { return family_of(tool_) >= Tool::hinge; }
    void edit(Context& context, const scene::Edit& edit);
    void take_bodies();
    void carry(Context& context, Vec2 to);
    void turn(Context& context, Vec2 to);
    void erase_at(Context& context, Vec2 point);
    void finish_select(Context& context);
    void finish_joint(Context& context);
    /// With Shift or the grid, an angle goes in steps of 15 degrees.
    float turn_so_far(const Context& context) const;
    /// What takes the carried bodies from where they are to where the pointer wants them.
    Vec2 shift_to(Vec2 to) const;
    std::optional<scene::Join> drawn_joint() const;
    std::optional<BodyDef> stock_body() const;
    std::optional<BodyDef> dragged_body(const Context& context) const;
    /// What the drawing tools would make if the gesture ended now.
    std::optional<BodyDef> drawn_body(const Context& context) const;

    Workbench& work_;
    Tool tool_;
    float reach_;  ///< This and the points below are in metres.
    Vec2 start_;
    Vec2 at_;
    Vec2 pivot_;
    Aabb held_from_;  ///< The bounds of the first of `bodies_`, at the press.
    scene::Grid grid_;
    std::vector<Vec2> path_;
    std::vector<BodyId> bodies_;
    float turned_ = 0.0f;
    bool dragged_ = false;  ///< It has gone too far to be a click.
    bool edited_ = false;
};

}  // namespace carom::ui::scene_editor
