#include "games/topple/screens/play/layout.hpp"

#include <algorithm>

#include "ui/context.hpp"

namespace carom::ui::topple_look {

Layout::Layout(const Viewport& viewport) : units(viewport.space), safe(viewport.safe) {
    constexpr float least_bar = 58;
    constexpr float least_side = 150;
    constexpr float thumb_room = 110;
    const float aspect = topple::field.size().x / topple::field.size().y;
    has_sides = safe.size().x >= safe.size().y * aspect + 2 * least_side;

    Aabb room = safe;
    if (has_sides) {
        cut_top(room, 0.018f * safe.size().y);
    } else {
        // The field takes the whole width and sits high: the room under it is for the finger that steers.
        const float height = safe.size().x / aspect;
        bar = cut_top(room, std::clamp(safe.size().y - height - thumb_room, least_bar, least_bar + 16));
        room = cut_top(room, height);
    }
    metres = space_showing(topple::field, units.to_pixels(room));
    field = units.from_pixels(metres.to_pixels(flipped(topple::field)));

    const float gap = viewport.low() ? 14 : 26;
    const float width = std::min(field.min.x - safe.min.x - gap - 8, 236.0f);
    const float top = field.min.y + (viewport.low() ? 2.0f : 14.0f);
    left = {{field.min.x - gap - width, top}, {field.min.x - gap, safe.max.y - 8}};
    right = {{field.max.x + gap, top}, {field.max.x + gap + width, safe.max.y - 8}};
    if (right.max.x > safe.max.x - 56) right.min.y = std::max(top, safe.min.y + 60);
    foot = {{field.min.x, std::min(field.max.y, safe.max.y - 26)}, {field.max.x, safe.max.y}};
}

void draw_words(Context& context, std::string_view words, Vec2 anchor, draw::TextStyle style) {
    style.weight = draw::Weight::bold;
    draw::TextStyle shadow = style;
    shadow.colour = outline.faded(0.7f * style.colour.a);
    shadow.glow = 0;
    context.text.line(words, anchor + Vec2{0, 0.07f * style.size * style.zoom}, shadow);
    context.text.line(words, anchor, style);
}

void draw_shout(Context& context, std::string_view words, Vec2 centre, draw::TextStyle style) {
    style.weight = draw::Weight::bold;
    style.align = draw::Align::centre;
    draw::TextStyle edge = style;
    // Eight copies overlap, so each must fade sooner than the letters do.
    edge.colour = outline.faded(style.colour.a * style.colour.a * style.colour.a);
    const float width = (0.6f + 0.045f * style.size) * style.zoom;
    for (int i = 0; i < 8; ++i) {
        const Vec2 way = direction(pi * static_cast<float>(i) / 4);
        context.text.line(words, centre + Vec2{way.x, way.y * 1.3f + 0.4f} * width, edge);
    }
    context.text.line(words, centre, style);
}

void draw_glass(draw::DrawList& list, const Aabb& box, float corner) {
    list.box(box, {outline.faded(0.66f), outline.faded(0.76f), corner});
    list.box(box, {cream.faded(0.2f), cream.faded(0.05f), corner, 1});
}

float ease_back(float t) {
    const float left = std::clamp(t, 0.0f, 1.0f) - 1;
    return 1 + left * left * (2.7f * left + 1.7f);
}

}  // namespace carom::ui::topple_look
