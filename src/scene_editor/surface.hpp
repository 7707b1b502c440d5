#pragma once

#include <memory>

#include "scene_editor/camera.hpp"
#include "scene_editor/gesture.hpp"
#include "ui/particles.hpp"

namespace carom::ui::scene_editor {

/// A scene on the stage that can be panned, zoomed and worked on by gestures.
class Surface {
public:
    virtual ~Surface() = default;

    Camera camera;
    bool camera_fits = true;  ///< It follows the window's size, until the player pans or zooms.
    Aabb stage;               ///< Where the scene is shown, in interface units.
    Particles particles;

    virtual bool can_undo() const = 0;
    virtual bool can_redo() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;

    /// `reach` is how far a point may miss what it means: further for a finger than for a mouse. With no
    /// gesture, the drag pans.
    virtual std::unique_ptr<Gesture> start_gesture(Context& context, Vec2 point, float reach) = 0;
};

}  // namespace carom::ui::scene_editor
