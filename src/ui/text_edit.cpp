#include "ui/text_edit.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <utility>

#include "io/text.hpp"

namespace carom::ui {

TextEdit::TextEdit(const std::string& text, std::size_t most_bytes)
    : original_(text), text_(utf8::replace_invalid(text)), caret_(text_.size()), most_bytes_(most_bytes) {}

std::string TextEdit::make_room(std::string_view typed) {
    if (std::exchange(all_selected_, false)) {
        text_.clear();
        caret_ = 0;
    }
    std::string letters(io::first_letters(typed, most_bytes_ - std::min(most_bytes_, text_.size())));
    std::erase_if(letters, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; });
    return letters;
}

void TextEdit::insert(std::string_view typed) {
    const std::string letters = make_room(typed);
    composition_.clear();
    text_.insert(caret_, letters);
    caret_ += letters.size();
}

void TextEdit::compose(std::string_view composition) {
    // Input methods also report an empty composition when they wake, which must leave the selection alone.
    composition_ = composition.empty() ? "" : make_room(composition);
}

void TextEdit::set(std::string_view text) {
    // A title from a file may be longer than one that is typed, and is not cut just by being looked at.
    if (text == text_) return;
    all_selected_ = true;
    insert(text);
}

void TextEdit::follow_key(const KeyEvent& event) {
    if (all_selected_ && (event.key == key::backspace || event.key == key::erase)) return insert("");
    if (event.control && event.shortcut() == key::letter('a')) all_selected_ = true;
    auto next = text_.begin() + static_cast<std::ptrdiff_t>(caret_);
    if (next != text_.end()) utf8::next(next, text_.end());
    const std::size_t before = event.control || caret_ == 0 ? 0 : io::first_letters(text_, caret_ - 1).size();
    const std::size_t after = event.control ? text_.size() : static_cast<std::size_t>(next - text_.begin());
    switch (event.key) {
        case key::backspace: text_.erase(before, caret_ - before); [[fallthrough]];
        case key::left: caret_ = before; break;
        case key::erase: text_.erase(caret_, after - caret_); break;
        case key::right: caret_ = after; break;
        case key::home: caret_ = 0; break;
        case key::end: caret_ = text_.size(); break;
        default: return;
    }
    all_selected_ = false;
}

}  // namespace carom::ui
