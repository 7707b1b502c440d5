#include "ui/viewport.hpp"

#include <algorithm>

namespace carom::ui {

Viewport::Viewport(const Display& display) {
    const float longer = std::max({display.pixels.x, display.pixels.y, 1.0f});
    const float shorter = std::max(std::min(display.pixels.x, display.pixels.y), 1.0f);
    const float roomy = std::min(longer / 900.0f, shorter / 640.0f);
    // Below the smallest phone, everything shrinks so that it still fits.
    const float natural = std::min(display.pixel_ratio, shorter / 320.0f);
    space.scale = std::max(roomy, natural);
    whole = space.from_pixels(Aabb{{}, display.pixels});
    safe = space.from_pixels(Aabb{display.inset_min, display.pixels - display.inset_max});
}

Aabb cut_top(Aabb& area, float height) {
    const Aabb strip{area.min, {area.max.x, std::min(area.min.y + height, area.max.y)}};
    area.min.y = strip.max.y;
    return strip;
}

Aabb cut_bottom(Aabb& area, float height) {
    const Aabb strip{{area.min.x, std::max(area.max.y - height, area.min.y)}, area.max};
    area.max.y = strip.min.y;
    return strip;
}

Aabb cut_left(Aabb& area, float width) {
    const Aabb strip{area.min, {std::min(area.min.x + width, area.max.x), area.max.y}};
    area.min.x = strip.max.x;
    return strip;
}

Aabb cut_right(Aabb& area, float width) {
    const Aabb strip{{std::max(area.max.x - width, area.min.x), area.min.y}, area.max};
    area.max.x = strip.min.x;
    return strip;
}

Aabb column(const Aabb& row, std::size_t index, std::size_t count) {
    const auto edge = [&](std::size_t at) {
        return mix(row.min.x, row.max.x, static_cast<float>(at) / static_cast<float>(count));
    };
    return {{edge(index), row.min.y}, {edge(index + 1), row.max.y}};
}

Aabb intersection(const Aabb& one, const Aabb& other) {
    const Vec2 low{std::max(one.min.x, other.min.x), std::max(one.min.y, other.min.y)};
    return {low,
            {std::max(low.x, std::min(one.max.x, other.max.x)),
             std::max(low.y, std::min(one.max.y, other.max.y))}};
}

Aabb centred(const Aabb& area, Vec2 size) {
    return Aabb::around(area.centre(),
                        Vec2{std::min(size.x, area.size().x), std::min(size.y, area.size().y)} * 0.5f);
}

}  // namespace carom::ui
