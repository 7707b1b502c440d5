#pragma once

#include "ui/context.hpp"

namespace carom::ui::scene_editor {

/// A pointer for keys and pad, so that they can do all that a mouse can. Arrows, cross and stick move it,
/// Enter or A is its button, and Tab, Select and X take it from control to control. It shows from its first
/// use until the back action or a real pointer.
class Cursor {
public:
    /// Call it before all that reads the pointer. It appears at `home`, in interface units. While it is
    /// hidden, left and right are left alone if they are `steering` something.
    void frame(Context& context, Vec2 home, bool steering);
    /// Call it after all that adds a target.
    void draw(Context& context);

    bool shown() const { return shown_; }

private:
    void glide(Context& context, Vec2 way);
    void hop(Context& context, int way);
    void send(Context& context, PointerEvent::Kind kind, Vec2 to);

    std::vector<Target> targets_;  ///< Those of the last frame.
    Vec2 position_;                ///< Pixels.
    float seconds_moving_ = 0.0f;
    bool shown_ = false;
    bool down_ = false;
};

}  // namespace carom::ui::scene_editor
