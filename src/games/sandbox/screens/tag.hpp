#pragma once

#include <string>

#include "ui/context.hpp"

namespace carom::ui::scene_editor {

/// A few words on a dark plate, to be read over the scene.
class Tag {
public:
    Tag(const Context& context, std::string text, Colour colour, float size = 14.0f)
        : text_(std::move(text)),
          style_{.size = size, .colour = colour, .align = draw::Align::centre, .even_digits = true},
          half_{0.5f * context.text.width(text_, style_) + 5.0f, 0.68f * size} {}

    /// Its box if it lies just beyond `point` the way that `out` points, and within `room`.
    Aabb box_beside(Vec2 point, Vec2 out, const Aabb& room) const {
        const Vec2 centre = point + Vec2{out.x * (half_.x + 5.0f), out.y * (half_.y + 5.0f)};
        const auto within = [](float at, float low, float high) { return std::max(std::min(at, high), low); };
        return Aabb::around({within(centre.x, room.min.x + half_.x, room.max.x - half_.x),
                             within(centre.y, room.min.y + half_.y, room.max.y - half_.y)},
                            half_);
    }

    void draw(Context& context, const Aabb& box) const {
        context.list.box(box, {.colour = theme::night.faded(0.82f), .corner = 6});
        context.text.line(text_, box.centre(), style_);
    }

private:
    std::string text_;
    draw::TextStyle style_;
    Vec2 half_;
};

}  // namespace carom::ui::scene_editor
