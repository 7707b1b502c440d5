#pragma once

#include "ui/context.hpp"

namespace carom::ui::scene_editor {

/// One use of a tool, from the press to the release. Points are in interface units.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move_to(Context& context, Vec2 point) = 0;
    /// Before each tick for as long as the gesture lasts.
    virtual void tick(Context& /*context*/) {}
    virtual void finish(Context& /*context*/) {}
    /// Ends it without making what it was drawing.
    virtual void cancel(Context& /*context*/) {}
    virtual void draw(Context& /*context*/) const {}

    /// Time stands still while the player places things, so that they stay where they are put.
    virtual bool holds_time() const { return false; }
    virtual bool has_edited() const { return true; }
};

/// How far, in interface units, a press may miss what it means.
inline constexpr float mouse_reach = 9.0f;
inline constexpr float finger_reach = 16.0f;
/// A press is a drag, and no click, once it has gone this share of its reach.
inline constexpr float drag_share = 0.6f;

}  // namespace carom::ui::scene_editor
