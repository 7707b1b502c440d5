#pragma once

#include "ui/context.hpp"

namespace carom::ui {

/// How far some tall content has been moved, from frame to frame.
class Scroller {
public:
    void scroll_by(float distance) { goal_ += distance; }
    /// Scrolls as little as brings the content between these two heights into a window of `height`.
    void reveal(float top, float bottom, float height);

private:
    friend class ScrollArea;

    float offset_ = 0.0f;
    float goal_ = 0.0f;
    float velocity_ = 0.0f;
};

/// Until the end of the block, what is drawn and declared lies behind a window. It moves by wheel, by
/// dragging, by a flick, and to show the focus.
class ScrollArea {
public:
    /// Drawing may reach `margin` beyond the window, for a glow.
    ScrollArea(Context& context, Scroller& scroller, const Aabb& window, float content_height,
               Vec2 margin = {});
    ScrollArea(const ScrollArea&) = delete;
    ScrollArea& operator=(const ScrollArea&) = delete;
    ~ScrollArea() { gui_.set_scroll_area(nullptr); }

    /// Where the content's top-left corner is.
    Vec2 origin() const { return origin_; }

private:
    Gui& gui_;
    draw::Layer layer_;
    Vec2 origin_;
};

}  // namespace carom::ui
