#include "scene_editor/chrome.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include <fmt/format.h>

#include "ui/button.hpp"

namespace carom::ui::scene_editor {
namespace {

constexpr Colour chrome = Colour::of(0x121229);

int group_of(const ToolInfo& tool) {
    return static_cast<int>(tool.tool) / 6;
}

}  // namespace

void draw_chrome(Context& context, const Layout& layout) {
    const Aabb& whole = context.viewport.whole;
    const Aabb& stage = layout.stage;
    draw::DrawList& list = context.list;
    list.fill({whole.min, {whole.max.x, stage.min.y}}, chrome.lighter(0.015f), chrome);
    list.fill({{whole.min.x, stage.max.y}, whole.max}, chrome);
    if (stage.min.x > whole.min.x)
        list.fill({{whole.min.x, stage.min.y}, {stage.min.x, stage.max.y}}, chrome);
    if (stage.max.x < whole.max.x)
        list.fill({{stage.max.x, stage.min.y}, {whole.max.x, stage.max.y}}, chrome);
    const Colour edge = theme::rule.faded(0.8f);
    list.fill({{whole.min.x, stage.min.y}, {whole.max.x, stage.min.y}}, edge);
    const bool tools_beside = layout.transport.min.x > context.viewport.safe.min.x;
    list.fill({{tools_beside ? stage.min.x : whole.min.x, stage.max.y}, {whole.max.x, stage.max.y}}, edge);
    if (tools_beside) list.fill({{stage.min.x, stage.max.y}, {stage.min.x, whole.max.y}}, edge);
    if (context.viewport.portrait()) {
        for (const float y : {layout.tools.min.y, layout.tools.max.y})
            list.fill({{whole.min.x, y}, {whole.max.x, y}}, edge);
    } else {
        for (const float x : {stage.min.x, stage.max.x})
            list.fill({{x, stage.min.y}, {x, stage.max.y}}, edge);
    }
}

void draw_title(Context& context, const Layout& layout, const Aabb& box, const std::string& title) {
    context.text.line(title, {box.min.x + 6, box.centre().y},
                      {.size = layout.is_wide() ? 23.0f : 20.0f,
                       .colour = theme::ink,
                       .weight = draw::Weight::bold,
                       .max_width = box.size().x - 10,
                       .tracking = 0.02f,
                       .glow = 0.2f});
}

void draw_readout(Context& context, const Layout& layout, const std::string& figures,
                  const std::string& state, Colour state_colour) {
    const Aabb line = centred(layout.readout, {layout.readout.size().x - 20, 100});
    const draw::TextStyle badge{.size = 12.5f,
                                .colour = state_colour,
                                .align = draw::Align::right,
                                .weight = draw::Weight::bold,
                                .tracking = 0.12f};
    context.text.line(state, {line.max.x, line.centre().y + 2}, badge);
    context.text.line(figures, {line.min.x, line.centre().y + 2},
                      {.size = 14,
                       .colour = theme::muted,
                       .max_width = line.size().x - context.text.width(state, badge) - 6,
                       .even_digits = true});
}

void draw_tool_icon(Context& context, const ToolInfo& tool, Vec2 centre) {
    context.icon(fmt::format("tool_{}", tool.name), centre, 28, tool.accent.lighter(0.25f));
}

void draw_hint(Context& context, const Layout& layout, const std::string& hint, Colour colour) {
    draw::TextStyle style{
        .size = 16, .colour = colour, .align = draw::Align::centre, .max_width = layout.hint.size().x - 20};
    while (style.size > 12.0f && context.text.paragraph_height(hint, style) > layout.hint.size().y)
        style.size -= 1.0f;
    const float height = context.text.paragraph_height(hint, style);
    context.text.paragraph(hint,
                           {layout.hint.centre().x,
                            std::min(layout.hint.centre().y - height * 0.5f, layout.hint.max.y - height) - 2},
                           style);
}

void tool_bar(Context& context, Workbench& work, const Layout& layout, std::span<const ToolInfo> offered) {
    const std::size_t columns = layout.tool_columns;
    const std::size_t rows = (offered.size() + columns - 1) / columns;
    const bool upright = !context.viewport.portrait();
    Aabb area = upright ? layout.tools.grown(-4) : centred(layout.tools, {520, layout.tools.size().y - 6});
    const float height = std::min(area.size().y / static_cast<float>(rows), 48.0f);
    const bool has_room_for_rules = upright && layout.tools.size().y > static_cast<float>(rows) * height + 30;
    Aabb row;
    for (std::size_t i = 0; i < offered.size(); ++i) {
        const ToolInfo& tool = offered[i];
        if (has_room_for_rules && i > 0 && i % columns == 0 && group_of(tool) != group_of(offered[i - 1])) {
            const Aabb gap = cut_top(area, 11);
            context.list.fill(centred(gap, {gap.size().x - 16, 0}), theme::rule);
        }
        if (i % columns == 0) row = cut_top(area, height);
        if (button(context, column(row, i % columns, columns),
                   {.label = work.tool_name(context, tool.tool),
                    .icon = fmt::format("tool_{}", tool.name),
                    .accent = tool.accent,
                    .on = family_of(work.tool) == tool.tool,
                    .shortcut = {key::letter(tool.key)}})) {
            work.tool = tool.tool;
        }
    }
}

void variant_bar(Context& context, Workbench& work, const Layout& layout) {
    std::vector<ToolInfo> family{info_of(family_of(work.tool))};
    std::ranges::copy_if(tool_variants, std::back_inserter(family),
                         [&](const ToolInfo& each) { return each.key == family.front().key; });
    if (family.size() == 1) return;
    const Vec2 corner = layout.picture.min + Vec2{4, 4};
    const Aabb strip{corner, corner + Vec2{static_cast<float>(family.size()), 1} * theme::target};
    context.list.box(strip, {.colour = chrome.faded(0.92f), .corner = theme::corner});
    const auto in_use =
        static_cast<std::size_t>(std::ranges::find(family, work.tool, &ToolInfo::tool) - family.begin());
    for (std::size_t i = 0; i < family.size(); ++i) {
        const ToolInfo& tool = family[i];
        // The family's key leads on to the next of them.
        const bool is_next = i == (in_use + 1) % family.size();
        if (button(context, column(strip, i, family.size()),
                   {.label = work.tool_name(context, tool.tool),
                    .icon = fmt::format("tool_{}", tool.name),
                    .accent = tool.accent,
                    .on = i == in_use,
                    .shortcut = {is_next ? key::letter(tool.key) : KeyCode{}},
                    .id = fmt::format("variant/{}", tool.name)})) {
            work.tool = tool.tool;
        }
    }
}

void undo_buttons(Context& context, Surface& work, const Aabb& box) {
    const auto pressed = [&](std::size_t place, const char* name, char letter, bool enabled) {
        return button(context, column(box, place, 2),
                      {.label = context.tr(fmt::format("scene_editor.{}", name)),
                       .icon = name,
                       .accent = theme::ink,
                       .enabled = enabled,
                       .shortcut = with_control(letter, true)})
            .activated;
    };
    if (pressed(0, "undo", 'z', work.can_undo())) work.undo();
    if (pressed(1, "redo", 'y', work.can_redo())) work.redo();
}

void fit_button(Context& context, Surface& work, const Layout& layout) {
    const Aabb area = layout.picture.grown(-4);
    if (!work.camera_fits && button(context, Aabb::around({area.max.x - 24, area.min.y + 22}, {22, 22}),
                                    {.label = context.tr("scene_editor.fit"),
                                     .icon = "fullscreen",
                                     .look = Button::Look::filled,
                                     .shortcut = {key::digit(10)}}))
        work.camera_fits = true;
}

std::size_t tab_bar(Context& context, const Aabb& box, std::span<const std::string_view> names,
                    std::size_t open, Colour accent) {
    context.list.fill({{box.min.x, box.max.y - 1}, box.max}, theme::rule);
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Aabb tab = column(box, i, names.size());
        const std::string name = context.tr(names[i]);
        if (i == open) context.list.line({tab.min.x + 14, tab.max.y - 1}, tab.max - Vec2{14, 1}, 3, {accent});
        if (button(context, tab,
                   {.label = name, .accent = i == open ? theme::ink : theme::muted, .text = name}))
            open = i;
    }
    return open;
}

void follow_editing_keys(Context& context, Workbench& work) {
    const auto pressed = [&](const KeyEvent& shortcut) { return context.controls.pressed(shortcut); };
    if (pressed({.key = key::letter('z'), .repeat = true, .control = true, .shift = true})) work.redo();
    if (pressed(with_control('d'))) work.duplicate_selection(context);
    if (pressed(with_control('a'))) work.select_all();
    if (pressed({key::erase}) || pressed({key::backspace})) work.erase_selection(context);
    follow_zoom_keys(context, work);
}

void follow_zoom_keys(Context& context, Surface& work) {
    const auto pressed = [&](const KeyEvent& shortcut) { return context.controls.pressed(shortcut); };
    const bool in = pressed({.key = key::equals, .repeat = true}) ||
                    pressed({.key = key::equals, .repeat = true, .shift = true});
    if (!in && !pressed({.key = key::minus, .repeat = true})) return;
    work.camera.magnify(work.stage.centre(), in ? 1.25f : 0.8f);
    work.camera_fits = false;
}

}  // namespace carom::ui::scene_editor
