#pragma once

#include <string>
#include <string_view>

#include "ui/context.hpp"

namespace carom::ui {

struct TextField {
    std::string id;
    std::string label;      ///< It also shows while the field is empty.
    std::string_view icon;  ///< Without one the field is compact.
    /// If given, the field holds a number, and at rest shows these words and no plate.
    std::optional<std::string> reading;
    KeyEvent shortcut;
    Keypad keypad = Keypad::letters;
    std::size_t most_bytes = Widget{}.most_bytes;
};

/// One line of text in any script. `text` follows the edit as it goes, and is put back if that is cancelled.
Response text_field(Context& context, const Aabb& box, const TextField& field, std::string& text);

}  // namespace carom::ui
