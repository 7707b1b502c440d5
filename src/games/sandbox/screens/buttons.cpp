#include "games/sandbox/screens/buttons.hpp"

#include "ui/widgets.hpp"

namespace carom::ui::scene_editor {
namespace {

/// The icon stands beside the words, or above them where the button is too narrow for that.
void draw_face(Context& context, const Aabb& face, const Button& look, Colour ink) {
    if (!look.worded) return context.icon(look.icon, face.centre(), 22, ink);
    draw::TextStyle style{
        .size = 16, .colour = ink, .align = draw::Align::centre, .max_width = face.size().x - 8};
    if (look.icon.empty()) return context.text.line(look.label, face.centre(), style);
    if (face.size().y > 50) {
        style.size = 14;
        context.icon(look.icon, face.centre() - Vec2{0, 9}, 22, ink);
        return context.text.line(look.label, face.centre() + Vec2{0, 15}, style);
    }
    style.max_width -= 26;
    const float width = std::min(context.text.width(look.label, style), style.max_width);
    context.icon(look.icon, face.centre() - Vec2{width * 0.5f + 4, 0}, 18, ink);
    context.text.line(look.label, face.centre() + Vec2{13, 0}, style);
}

}  // namespace

void Tip::draw(Context& context) const {
    if (text.empty()) return;
    const draw::TextStyle style{.size = 15, .colour = theme::ink, .align = draw::Align::centre};
    const Vec2 half{context.text.width(text, style) * 0.5f + 10.0f, 14.0f};
    const Aabb room = context.viewport.safe.grown(-4.0f);
    const bool below = button.max.y + 2 * half.y + 4 < room.max.y;
    const Vec2 centre{std::max(std::min(button.centre().x, room.max.x - half.x), room.min.x + half.x),
                      below ? button.max.y + half.y + 2 : button.min.y - half.y - 2};
    context.list.box(Aabb::around(centre, half), {.colour = theme::rule.lighter(0.05f), .corner = 7});
    context.text.line(text, centre, style);
}

bool button(Context& context, const Aabb& box, const Button& look, Tip* tip, bool live) {
    constexpr float corner = 9.0f;
    const Pointer& pointer = context.controls.pointer();
    const bool over =
        live && box.contains(context.pointer()) && (pointer.down ? held_from(context, box) : !pointer.touch);
    const bool lit = over && look.enabled;
    const Aabb face = box.grown(-3.0f);
    if (look.on) {
        context.list.box(face, {.colour = look.accent.faded(0.3f), .corner = corner, .glow = 8});
        context.list.box(face, {.colour = theme::panel.toward(look.accent, 0.3f), .corner = corner});
        context.list.box(face, {.colour = look.accent.lighter(0.1f), .corner = corner, .outline = 1.4f});
    } else if (lit || look.plate) {
        const float light = !lit ? 0.0f : pointer.down ? 0.4f : 0.2f;
        context.list.box(face, {.colour = theme::panel.toward(theme::rule, 0.55f).toward(look.accent, light),
                                .corner = corner});
    }
    const Colour rest =
        look.plate ? theme::ink.darker(0.08f) : theme::muted.lighter(0.2f).toward(look.accent, 0.4f);
    draw_face(context, face, look,
              !look.enabled    ? theme::rule.lighter(0.1f)
              : look.on || lit ? theme::ink
                               : rest);

    if (!live) return false;
    context.targets.push_back({look.label, context.viewport.space.to_pixels(box)});
    if (tip != nullptr && over && !pointer.down)
        *tip = {look.key.empty() ? look.label : fmt::format("{}  ·  {}", look.label, look.key), box};
    if (!look.enabled || !clicked(context, box)) return false;
    play_ui_sound(context, UiSound::move);
    return true;
}

Aabb column(const Aabb& row, std::size_t index, std::size_t count) {
    const auto edge = [&](std::size_t at) {
        return mix(row.min.x, row.max.x, static_cast<float>(at) / static_cast<float>(count));
    };
    return {{edge(index), row.min.y}, {edge(index + 1), row.max.y}};
}

}  // namespace carom::ui::scene_editor
