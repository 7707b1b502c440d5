#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "ui/input/device_event.hpp"

namespace carom::ui {

/// One line of text in any script, while it is being changed. It starts selected, so typing replaces it.
class TextEdit {
public:
    TextEdit(const std::string& text, std::size_t most_bytes);

    /// Ends any composition, whose result this is.
    void insert(std::string_view typed);
    void compose(std::string_view composition);
    /// For a platform that does the editing itself.
    void set(std::string_view text);
    /// Moves the caret, selects or erases.
    void follow_key(const KeyEvent& event);

    const std::string& original() const { return original_; }
    /// With the composition in its place, so that ending the edit never drops what is on show.
    std::string text() const { return before_caret() + text_.substr(caret_); }
    std::string before_composition() const { return text_.substr(0, caret_); }
    std::string before_caret() const { return before_composition() + composition_; }
    bool composing() const { return !composition_.empty(); }
    bool all_selected() const { return all_selected_; }

private:
    /// Takes the selection away, and returns as much of `typed` as then fits.
    std::string make_room(std::string_view typed);

    std::string original_;
    std::string text_;
    std::string composition_;
    std::size_t caret_;  ///< In bytes.
    std::size_t most_bytes_;
    bool all_selected_ = true;
};

}  // namespace carom::ui
