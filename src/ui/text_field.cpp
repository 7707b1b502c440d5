#include "ui/text_field.hpp"

#include <algorithm>

#include <utf8cpp/utf8.h>

#include "io/text.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

std::size_t letter_before(std::string_view text, std::size_t at) {
    return at == 0 ? 0 : io::first_letters(text, at - 1).size();
}

std::size_t letter_after(std::string_view text, std::size_t at) {
    auto place = text.begin() + at;
    if (place != text.end()) utf8::next(place, text.end());
    return place - text.begin();
}

}  // namespace

void TextField::activate(bool select_all) {
    *this = {};
    active_ = true;
    all_selected_ = select_all;
}

void TextField::insert(std::string& text, std::string_view typed) {
    if (std::exchange(all_selected_, false)) text.clear();
    std::string letters(io::first_letters(typed, most_bytes - std::min(most_bytes, text.size())));
    std::erase_if(letters, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; });
    caret_ = std::min(caret_, text.size());
    text.insert(caret_, letters);
    caret_ += letters.size();
}

void TextField::follow_key(const KeyEvent& event, std::string& text) {
    if (all_selected_ && (event.key == key::backspace || event.key == key::erase)) return insert(text, "");
    if (event.control && event.shortcut() == key::letter('a')) all_selected_ = true;
    if (event.key == key::left || event.key == key::right || event.key == key::home || event.key == key::end)
        all_selected_ = false;
    const std::size_t before = event.control ? 0 : letter_before(text, caret_);
    const std::size_t after = event.control ? text.size() : letter_after(text, caret_);
    switch (event.key) {
        case key::backspace: text.erase(before, caret_ - before); [[fallthrough]];
        case key::left: caret_ = before; break;
        case key::erase: text.erase(caret_, after - caret_); break;
        case key::right: caret_ = after; break;
        case key::home: caret_ = 0; break;
        case key::end: caret_ = text.size(); break;
        case key::escape: cancelled_ = true; [[fallthrough]];
        case key::enter:
        case key::keypad_enter: active_ = false; break;
        default: break;
    }
}

void TextField::follow_events(Context& context, std::string& text) {
    Controls& controls = context.controls;
    text = utf8::replace_invalid(text);
    caret_ = io::first_letters(text, caret_).size();
    bool used_keys = false;
    for (const DeviceEvent& event : controls.events()) {
        if (const auto* typed = std::get_if<TextEvent>(&event)) insert(text, typed->text);
        if (const auto* pasted = std::get_if<PasteEvent>(&event)) insert(text, pasted->text);
        if (const auto* press = std::get_if<KeyEvent>(&event); press != nullptr && press->down) {
            follow_key(*press, text);
            used_keys = true;
        }
    }
    if (controls.pressed(Action::up) || controls.pressed(Action::down)) {
        active_ = false;
    } else if (used_keys) {
        controls.consume();
    }
}

bool TextField::frame(Context& context, const Aabb& box, std::string_view icon, const std::string& hint,
                      std::string& text) {
    const std::string earlier = text;
    if (context.controls.pointer().pressed && !box.contains(context.pointer())) active_ = false;
    if (clicked(context, box)) activate();
    if (active_) follow_events(context, text);
    context.wanted.text_input = context.wanted.text_input || active_;
    if (!hint.empty()) context.targets.push_back({hint, context.viewport.space.to_pixels(box), active_});

    draw_plate(context, box, theme::blue, active_ ? 1.0f : 0.0f);
    Aabb room = box;
    const Aabb lead = cut_left(room, icon.empty() ? 10.0f : 44.0f);
    if (!icon.empty()) context.icon(icon, lead.centre(), 19.0f, theme::muted);
    cut_right(room, 10.0f);
    const draw::TextStyle style{.size = icon.empty() ? 16.0f : 19.0f,
                                .colour = text.empty() ? theme::muted : theme::ink};
    const float caret = active_ ? context.text.width(std::string_view(text).substr(0, caret_), style) : 0.0f;
    const Vec2 start{room.min.x - std::max(0.0f, caret + 2.0f - room.size().x), room.centre().y};
    draw::Layer layer(context.list);
    layer.clip(room.grown(2.0f));
    if (active_ && all_selected_)
        context.list.fill({start - Vec2{1, 10}, start + Vec2{context.text.width(text, style) + 1, 10}},
                          theme::blue.faded(0.5f));
    context.text.line(text.empty() ? hint : text, start, style);
    if (active_) context.list.line(start + Vec2{caret, -9}, start + Vec2{caret, 9}, 1.6f, {theme::amber});
    return text != earlier;
}

}  // namespace carom::ui
