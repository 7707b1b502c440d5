#pragma once

#include "ui/context.hpp"

namespace carom::ui::scene_editor {

/// A pointer for keys and pad, so that on the stage they can do all that a mouse can. Arrows, cross and stick
/// move it, and Enter or A is its button. It shows from its first use until the back action, a real pointer,
/// or the focus leaves the stage.
class Cursor {
public:
    /// Call it before all that reads the pointer. It keeps within `stage`, in interface units. If the arrows
    /// are `steering` something, only its button brings it out.
    void frame(Context& context, const Aabb& stage, bool focused, bool steering);
    void draw(Context& context) const;
    bool shown() const { return shown_; }

private:
    void glide(Context& context, const Aabb& stage, Vec2 way);
    void send(Context& context, PointerEvent::Kind kind, Vec2 to);

    Vec2 position_;  ///< Pixels.
    float seconds_moving_ = 0.0f;
    bool shown_ = false;
    bool down_ = false;
};

}  // namespace carom::ui::scene_editor
