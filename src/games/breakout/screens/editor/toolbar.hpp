#pragma once

#include <fmt/format.h>

#include <string_view>

#include "ui/button.hpp"

namespace carom::ui::editor {

/// A button in the editor's look. Its label is "editor.NAME", and its icon "edit_NAME" unless it names
/// another. With `worded` it shows the label.
inline bool tool_button(Context& context, const Aabb& box, std::string_view name, Button spec,
                        bool worded = false) {
    spec.label = context.tr(fmt::format("editor.{}", name));
    spec.look = Button::Look::outlined;
    if (spec.icon.empty()) spec.icon = fmt::format("edit_{}", name);
    if (worded) spec.text = spec.label;
    return button(context, box, spec).activated;
}

}  // namespace carom::ui::editor
