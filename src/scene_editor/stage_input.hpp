#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "scene_editor/surface.hpp"

namespace carom::ui::scene_editor {

/// The mouse and the fingers on the stage. One uses the tool; two pan and zoom, as do the wheel and the
/// other buttons of the mouse.
class StageInput {
public:
    void frame(Context& context, Surface& work);
    /// Lets go of everything, as when the window loses focus.
    void cancel(Context& context);

    std::unique_ptr<Gesture> gesture;

private:
    struct Contact {
        std::int64_t id;
        Vec2 point;
    };

    void press(Context& context, Surface& work, const PointerEvent& event, const Contact& contact);
    void slide(Context& context, Surface& work, Contact& contact, Vec2 to);

    std::vector<Contact> contacts_;  ///< What went down on the stage and is still down.
    float seconds_down_ = 0.0f;
};

}  // namespace carom::ui::scene_editor
