#include "games/breakout/screens/editor/toolbar.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace carom::ui::editor {
namespace {

bool is_shortcut(const DeviceEvent& event, const Command& command) {
    if (const auto* button = std::get_if<PadButtonEvent>(&event))
        return button->down && button->button == command.pad;
    const auto* press = std::get_if<KeyEvent>(&event);
    const KeyEvent& wanted = command.shortcut;
    // The platform turns Ctrl+V into a paste, and never reports it as a key.
    if (std::holds_alternative<PasteEvent>(event)) return wanted.control && wanted.key == key::letter('v');
    return press != nullptr && press->down && !press->alt && press->shortcut() == wanted.key &&
           wanted.key != 0 && press->control == wanted.control && press->shift == wanted.shift &&
           (wanted.repeat || !press->repeat);
}

std::string name_and_key(const Context& context, const Command& command) {
    std::string name = context.tr(fmt::format("editor.{}", command.name));
    const KeyEvent& key = command.shortcut;
    if (key.key == 0) return name;
    const char* shift = key.shift ? "Shift+" : "";
    if (key.control) return fmt::format("{}  (Ctrl+{}{:c})", name, shift, 'A' + key.key - key::letter('a'));
    return fmt::format("{}  ({}{})", name, shift, context.key_name(key.key));
}

}  // namespace

void follow_shortcuts(Context& context, std::span<const Command> commands) {
    for (const DeviceEvent& event : context.controls.events()) {
        for (const Command& command : commands) {
            if (command.enabled && is_shortcut(event, command)) command.run();
        }
    }
}

void command_button(Context& context, const Command& command, const Aabb& box, std::string& hint,
                    const std::string& label) {
    const Pointer& pointer = context.controls.pointer();
    const bool over = box.contains(context.pointer()) && (pointer.down || !pointer.touch);
    if (over) hint = name_and_key(context, command);
    context.targets.push_back(
        {context.tr(fmt::format("editor.{}", command.name)), context.viewport.space.to_pixels(box)});

    Aabb face = box.grown(-2.0f);
    draw_plate(context, face, command.accent, command.on ? 1.0f : over && command.enabled ? 0.45f : 0.0f);
    const Colour ink = !command.enabled ? theme::rule.lighter(0.12f)
                       : command.on     ? theme::ink
                                        : command.accent.lighter(0.45f);
    const std::string icon =
        command.icon.empty() ? fmt::format("edit_{}", command.name) : std::string(command.icon);
    context.icon(icon, (label.empty() ? face : cut_left(face, 42.0f)).centre(), 21.0f, ink);
    context.text.line(
        label, {face.min.x, face.centre().y},
        {.size = 18, .colour = theme::ink, .weight = draw::Weight::bold, .max_width = face.size().x - 8.0f});
    if (!command.enabled || !clicked(context, box)) return;
    play_ui_sound(context, UiSound::move);
    command.run();
}

}  // namespace carom::ui::editor
