#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/context.hpp"

namespace carom::ui::editor {

/// Something to do by a button, a key or the pad, described anew each frame.
struct Command {
    std::string_view name;  ///< Its text is "editor.NAME", and its icon "edit_NAME" unless it names another.
    std::function<void()> run;
    KeyEvent shortcut;
    std::optional<PadButton> pad;
    std::string_view icon;
    Colour accent = theme::blue;
    bool enabled = true;
    bool on = false;
};

/// Runs the commands whose key or pad button has just gone down.
void follow_shortcuts(Context& context, std::span<const Command> commands);

/// Draws a button, with `label` beside the icon if given, and runs the command on a click. While the mouse
/// is over it, `hint` becomes its name and key.
void command_button(Context& context, const Command& command, const Aabb& box, std::string& hint,
                    const std::string& label = "");

}  // namespace carom::ui::editor
