#include "ui/button.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

bool focus_shows(const Context& context) {
    return context.controls.last_device() == Device::keys || context.controls.last_device() == Device::pad;
}

std::string key_of(const Context& context, const Button& spec) {
    if (spec.action == Action::back) return context.key_name(key::escape);
    if (spec.action == Action::restart) return context.key_name(io::Binding::restart);
    const KeyEvent& press = spec.shortcut;
    if (press.key == 0) return spec.action == Action::pause ? context.key_name(io::Binding::pause) : "";
    const char* shift = press.shift ? "Shift+" : "";
    if (press.control) return fmt::format("Ctrl+{}{:c}", shift, 'A' + press.key - key::letter('a'));
    return shift + context.key_name(press.key);
}

/// Returns the colour of what stands on it.
Colour draw_background(Context& context, const Aabb& box, const Button& spec, bool lit, bool held) {
    using enum Button::Look;
    constexpr float corner = 9.0f;
    draw::DrawList& list = context.list;
    const Colour accent = spec.accent.value_or(spec.look == outlined ? theme::blue : theme::green);
    const bool on = spec.on.value_or(false);
    const Aabb face = box.grown(-3.0f);
    if (spec.look == round) {
        list.circle(box.centre(), 20.0f, {theme::panel.toward(theme::blue, lit ? 0.25f : 0.0f)});
        list.circle(box.centre(), 20.0f, {.colour = lit ? theme::blue : theme::rule, .outline = 1.4f});
    } else if (spec.look == outlined) {
        draw_plate(context, box.grown(-2.0f), accent, on ? 1.0f : lit ? 0.45f : 0.0f);
    } else if (on) {
        list.box(face, {.colour = accent.faded(0.3f), .corner = corner, .glow = 8});
        list.box(face, {.colour = theme::panel.toward(accent, 0.3f), .corner = corner});
        list.box(face, {.colour = accent.lighter(0.1f), .corner = corner, .outline = 1.4f});
    } else if (lit || spec.look == filled) {
        const float light = held ? 0.4f : lit ? 0.2f : 0.0f;
        list.box(face,
                 {.colour = theme::panel.toward(theme::rule, 0.55f).toward(accent, light), .corner = corner});
    }
    if (!spec.enabled) return theme::rule.lighter(0.12f);
    if (on || lit) return theme::ink;
    if (spec.look == flat) return theme::muted.lighter(0.2f).toward(accent, 0.4f);
    return spec.look == round    ? theme::muted
           : spec.look == filled ? theme::ink.darker(0.08f)
                                 : accent.lighter(0.45f);
}

/// The icon stands beside the words, or above them on a tall button.
void draw_face(Context& context, Aabb face, const Button& spec, Colour ink) {
    const bool outlined = spec.look == Button::Look::outlined;
    if (spec.text.empty() && spec.icon.empty()) return;
    if (spec.text.empty())
        return context.icon(spec.icon, face.centre(), spec.look == Button::Look::round ? 20.0f : 21.5f, ink);
    draw::TextStyle style{.size = outlined ? 18.0f : 16.0f,
                          .colour = !outlined || !spec.enabled              ? ink
                                    : spec.icon.empty() && spec.on == false ? theme::muted
                                                                            : theme::ink,
                          .align = draw::Align::centre,
                          .weight = outlined ? draw::Weight::bold : draw::Weight::regular,
                          .max_width = face.size().x - 8};
    if (spec.icon.empty()) return context.text.line(spec.text, face.centre(), style);
    if (face.size().y > 50) {
        style.size = 14;
        context.icon(spec.icon, face.centre() - Vec2{0, 9}, 22, ink);
        return context.text.line(spec.text, face.centre() + Vec2{0, 15}, style);
    }
    const float size = outlined ? 21.0f : 18.0f;
    style.max_width -= size + 10;
    const float width = std::min(context.text.width(spec.text, style), style.max_width);
    context.icon(spec.icon, face.centre() - Vec2{width * 0.5f + 4, 0}, size, ink);
    context.text.line(spec.text, face.centre() + Vec2{size * 0.5f + 4, 0}, style);
}

}  // namespace

Response button(Context& context, const Aabb& box, const Button& spec) {
    if (box.size().x <= 0.0f || box.size().y <= 0.0f) {
        const Controls& controls = context.controls;
        return {.activated = spec.enabled &&
                             (controls.pressed(spec.shortcut) || (spec.pad && controls.pressed(*spec.pad)))};
    }
    Response response = context.gui.add({.id = spec.id,
                                         .label = spec.label,
                                         .value = spec.text == spec.label ? "" : spec.text,
                                         .box = box,
                                         .enabled = spec.enabled,
                                         .on = spec.on,
                                         .shortcut = spec.shortcut,
                                         .pad = spec.pad,
                                         .action = spec.action,
                                         .focusable = spec.focusable});
    const bool lit = spec.enabled && (response.hovered || response.held);
    draw_face(context, box.grown(-3.0f), spec, draw_background(context, box, spec, lit, response.held));
    if (response.hovered) context.wanted.hide_cursor = false;
    if (response.hovered || (response.focused && focus_shows(context))) {
        const std::string key = context.controls.last_device() == Device::pad ? "" : key_of(context, spec);
        if (spec.text != spec.label || !key.empty())
            context.tooltip = {key.empty() ? spec.label : spec.label + "  ·  " + key, box};
    }
    if (response) play_ui_sound(context, spec.action == Action::back ? UiSound::back : UiSound::move);
    return response;
}

bool icon_button(Context& context, std::string_view icon, Vec2 centre, Button spec) {
    spec.label = context.tr(fmt::format("button.{}", icon));
    spec.icon = icon;
    spec.look = Button::Look::round;
    return button(context, Aabb::around(centre, Vec2{0.5f, 0.5f} * theme::target), spec).activated;
}

void draw_focus_and_tooltip(Context& context) {
    const draw::Space& space = context.viewport.space;
    for (const Widget& widget : context.gui.widgets()) {
        if (!widget.focused || !widget.in_sight() || !focus_shows(context) || widget.in_menu ||
            widget.editing || widget.role == Role::canvas)
            continue;
        context.list.box(space.from_pixels(widget.shown),
                         {.colour = theme::amber, .corner = theme::corner + 1, .outline = 2});
    }
    const auto [text, box] = std::exchange(context.tooltip, {});
    if (text.empty()) return;
    const draw::TextStyle style{.size = 15, .colour = theme::ink, .align = draw::Align::centre};
    const Vec2 half{context.text.width(text, style) * 0.5f + 10.0f, 14.0f};
    const Aabb room = context.viewport.safe.grown(-4.0f);
    const bool below = box.max.y + 2 * half.y + 4 < room.max.y;
    const Vec2 centre{std::max(std::min(box.centre().x, room.max.x - half.x), room.min.x + half.x),
                      below ? box.max.y + half.y + 2 : box.min.y - half.y - 2};
    context.list.box(Aabb::around(centre, half), {.colour = theme::rule.lighter(0.05f), .corner = 7});
    context.text.line(text, centre, style);
}

}  // namespace carom::ui
