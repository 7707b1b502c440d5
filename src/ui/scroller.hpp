#pragma once

#include "ui/context.hpp"

namespace carom::ui {

/// Moves tall content behind a window, by wheel, by dragging and by a flick.
class Scroller {
public:
    /// Reads the pointer, draws the bar, and returns how far up the content is to be drawn.
    float frame(Context& context, const Aabb& window, float content_height);

    void scroll_by(float distance) { goal_ += distance; }
    /// Scrolls as little as brings the content between these two heights into a window of `height`.
    void reveal(float top, float bottom, float height);
    /// True from the moment that a press became a drag until the next press, so that it is no click.
    bool dragged() const { return dragged_; }

private:
    float offset_ = 0.0f;
    float goal_ = 0.0f;
    float velocity_ = 0.0f;
    bool dragged_ = false;
};

}  // namespace carom::ui
