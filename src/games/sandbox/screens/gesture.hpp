#pragma once

#include <optional>
#include <vector>

#include "games/sandbox/screens/workspace.hpp"

namespace carom::ui::scene_editor {

/// One use of a tool, from the press to the release. Points are in interface units.
class Gesture {
public:
    /// `reach` is how far a point may miss what it means: further for a finger than for a mouse.
    Gesture(Context& context, Workspace& work, Vec2 point, float reach);

    void move_to(Context& context, Workspace& work, Vec2 point);
    /// Before each tick for as long as the gesture lasts.
    void tick(Context& context, Workspace& work);
    void finish(Context& context, Workspace& work);
    /// Ends it without making what it was drawing.
    void cancel(Context& context, Workspace& work) const;
    void draw(Context& context, const Workspace& work) const;

    /// Time stands still while the player places things, so that they stay where they are put.
    bool holds_time() const {
        return tool_ != Tool::grab && tool_ != Tool::pan && tool_ != Tool::pour && tool_ != Tool::erase &&
               !draws();
    }
    bool has_edited() const { return edited_; }

private:
    bool draws() const { return tool_ >= Tool::ball && tool_ <= Tool::platform; }
    void edit(Context& context, Workspace& work, const sandbox::Edit& edit);
    void begin_grab(Context& context, Workspace& work);
    void take_bodies(Workspace& work);
    void carry(Context& context, Workspace& work, Vec2 to);
    void turn(Context& context, Workspace& work, Vec2 to);
    void erase_at(Context& context, Workspace& work, Vec2 point);
    void finish_select(Context& context, Workspace& work) const;
    void finish_joint(Context& context, Workspace& work) const;
    /// What the drawing tools would make if the gesture ended now.
    std::optional<sandbox::SceneBody> drawn_body(const Context& context, const Workspace& work) const;

    Tool tool_;
    float reach_;  ///< This and the points below are in metres.
    Vec2 start_;
    Vec2 at_;
    Vec2 pivot_;
    std::vector<Vec2> path_;
    std::vector<BodyId> bodies_;
    float turned_ = 0.0f;
    bool dragged_ = false;  ///< It has gone too far to be a click.
    bool edited_ = false;
};

}  // namespace carom::ui::scene_editor
