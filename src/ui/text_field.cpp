#include "ui/text_field.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

/// The selection, a line under what an input method is composing, and the caret.
void draw_edit(Context& context, const TextEdit& edit, Vec2 start, const draw::TextStyle& style) {
    const Vec2 caret = start + Vec2{context.text.width(edit.before_caret(), style), 0.0f};
    if (edit.all_selected())
        context.list.fill({start - Vec2{1, 10}, start + Vec2{context.text.width(edit.text(), style) + 1, 10}},
                          theme::blue.faded(0.5f));
    if (edit.composing())
        context.list.line(start + Vec2{context.text.width(edit.before_composition(), style), 12},
                          caret + Vec2{0, 12}, 1.6f, {theme::amber});
    context.list.line(caret - Vec2{0, 9}, caret + Vec2{0, 9}, 1.6f, {theme::amber});
    context.wanted.text_input = true;
    context.wanted.caret = context.viewport.space.to_pixels(Aabb::around(caret, {1, 16}));
}

}  // namespace

Response text_field(Context& context, const Aabb& box, const TextField& field, std::string& text) {
    Response response = context.gui.add({.id = field.id,
                                         .role = Role::text_field,
                                         .label = field.label,
                                         .value = text,
                                         .box = box,
                                         .shortcut = field.shortcut,
                                         .keypad = field.keypad,
                                         .most_bytes = field.most_bytes});
    if (response.text) text = *response.text;
    const bool editing = response.text && !response.edit_end;
    const bool compact = field.icon.empty();
    Aabb room = box.grown(compact ? -3.0f : 0.0f);
    if (field.reading && !editing) {
        context.list.box(
            centred(room, {1e6f, 30}),
            {.colour = theme::panel.toward(theme::rule, response.hovered ? 1.0f : 0.45f), .corner = 8});
        context.text.line(*field.reading, room.centre(),
                          {.size = 16,
                           .colour = theme::green.lighter(0.3f),
                           .align = draw::Align::centre,
                           .max_width = room.size().x - 6});
        return response;
    }
    draw_plate(context, room, theme::blue, editing ? 1.0f : response.hovered ? 0.4f : 0.0f);
    const Aabb lead = cut_left(room, compact ? 10.0f : 44.0f);
    if (!compact) context.icon(field.icon, lead.centre(), 19.0f, theme::muted);
    cut_right(room, 10.0f);
    const draw::TextStyle style{.size = compact ? 16.0f : 19.0f,
                                .colour = text.empty() ? theme::muted : theme::ink,
                                .max_width = editing ? 1e9f : room.size().x};
    const float caret = editing ? context.text.width(context.gui.edit().before_caret(), style) : 0.0f;
    const Vec2 start{room.min.x - std::max(0.0f, caret + 2.0f - room.size().x), room.centre().y};
    draw::Layer layer(context.list);
    layer.clip(room.grown(2.0f));
    if (editing) draw_edit(context, context.gui.edit(), start, style);
    context.text.line(text.empty() && !field.reading ? field.label : text, start, style);
    return response;
}

}  // namespace carom::ui
