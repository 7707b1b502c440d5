#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "ui/context.hpp"

namespace carom::ui {

/// One line of text in any script. A click or tap gives it the keys; Enter, Escape or a press elsewhere takes
/// them away. While it has them, only up and down reach what reads the controls after it.
class TextField {
public:
    static constexpr std::size_t most_bytes = 120;

    /// Shows `hint` while `text` is empty, and is compact if `icon` is. Returns whether the text has just
    /// changed.
    bool frame(Context& context, const Aabb& box, std::string_view icon, const std::string& hint,
               std::string& text);

    /// With `select_all`, what is typed next replaces the text.
    void activate(bool select_all = false);
    /// Whether it was Escape that took the keys away.
    bool cancelled() const { return cancelled_; }
    bool active() const { return active_; }

private:
    void insert(std::string& text, std::string_view typed);
    void follow_key(const KeyEvent& event, std::string& text);
    void follow_events(Context& context, std::string& text);

    bool active_ = false;
    bool all_selected_ = false;
    bool cancelled_ = false;
    std::size_t caret_ = std::string::npos;  ///< In bytes.
};

}  // namespace carom::ui
