#include "ui/slider.hpp"

#include <algorithm>

namespace carom::ui {

void draw_track(Context& context, const Aabb& track, float level, Colour colour, bool held) {
    const Vec2 from{track.min.x, track.centre().y};
    const Vec2 to{track.max.x, from.y};
    const Vec2 knob = mix(from, to, std::clamp(level, 0.0f, 1.0f));
    context.list.line(from, to, 4.5f, {theme::rule});
    context.list.line(from, knob, 4.5f, {colour});
    context.list.circle(knob, 7, {.colour = colour.faded(held ? 0.8f : 0.4f), .glow = 10});
    context.list.circle(knob, held ? 9.0f : 7.5f, {theme::ink});
}

Response slider(Context& context, const Aabb& box, const Slider& spec) {
    Aabb track{box.min + Vec2{slider_inset, 0}, box.max - Vec2{slider_inset, 0}};
    Response response = context.gui.add({.id = spec.id,
                                         .role = Role::slider,
                                         .label = spec.label,
                                         .value = spec.value,
                                         .box = box,
                                         .level = std::clamp(spec.level, 0.0f, 1.0f)},
                                        track);
    if (spec.captioned) {
        const Aabb line = cut_top(track, 0.5f * box.size().y);
        context.text.line(spec.label, {line.min.x - 2, line.centre().y + 3},
                          {.size = 16, .colour = theme::ink.darker(0.08f), .max_width = line.size().x + 6});
        track.max.y -= 2.0f;
    }
    draw_track(context, track, response.level.value_or(spec.level), spec.accent, response.held);
    return response;
}

}  // namespace carom::ui
