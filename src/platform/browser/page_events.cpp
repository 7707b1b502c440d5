#include "platform/browser/page_events.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace carom::platform {
namespace {

using emscripten::val;
using ui::PointerEvent;

Vec2 pair_in(const val& event, const char* x, const char* y) {
    return {event[x].as<float>(), event[y].as<float>()};
}

ui::KeyEvent page_key(const val& event) {
    return {event["key"].as<int>(),
            event["down"].isTrue(),
            event["repeat"].isTrue(),
            event["control"].isTrue(),
            event["shift"].isTrue(),
            event["alt"].isTrue(),
            event["letter"].isNumber() ? event["letter"].as<char>() : '\0'};
}

PointerEvent page_pointer(const val& event) {
    using enum PointerEvent::Kind;
    return {.kind = event["down"].isUndefined() ? move
                    : event["down"].isTrue()    ? down
                                                : up,
            .position = pair_in(event, "x", "y"),
            .moved = pair_in(event, "movedX", "movedY"),
            .touch = event["touch"].isTrue(),
            .finger = event["finger"].as<int>(),
            .button = static_cast<PointerEvent::Button>(event["button"].as<int>())};
}

ui::WidgetEvent page_widget(const val& event) {
    // In the order of ui::WidgetEvent::Kind.
    constexpr std::array kinds{"focus", "activate", "step", "setLevel", "edit", "commit", "cancel"};
    const auto kind = std::ranges::find(kinds, event["kind"].as<std::string>()) - kinds.begin();
    return {.id = event["id"].as<std::string>(),
            .kind = static_cast<ui::WidgetEvent::Kind>(kind),
            .number = event["number"].isNumber() ? event["number"].as<float>() : 0.0f,
            .text = event["text"].isString() ? event["text"].as<std::string>() : ""};
}

ui::FileEvent page_file(const val& event) {
    const auto name = event["name"].as<std::string>();
    if (event["bytes"].isNull()) return {tl::unexpected(io::Problem{name, 0, message("file.unreadable")})};
    io::Source source{name, event["bytes"].as<std::string>()};
    return {io::check_size(source, io::max_file_bytes).map([&] { return std::move(source); })};
}

}  // namespace

ui::DeviceEvent translate_page_event(const val& event) {
    const auto type = event["type"].as<std::string>();
    if (type == "pointer") return page_pointer(event);
    if (type == "key") return page_key(event);
    if (type == "widget") return page_widget(event);
    if (type == "back") return ui::BackEvent{};
    if (type == "paste") return ui::PasteEvent{event["text"].as<std::string>()};
    if (type == "wheel") return ui::WheelEvent{event["notches"].as<float>()};
    if (type == "stick") return ui::PadStickEvent{pair_in(event, "x", "y"), event["pad"].as<int>()};
    if (type == "button") {
        return ui::PadButtonEvent{static_cast<ui::PadButton>(event["button"].as<int>()),
                                  event["down"].isTrue(), event["pad"].as<int>()};
    }
    if (type == "tilt") return ui::TiltEvent{event["angle"].as<float>()};
    if (type == "unplugged") return ui::Interruption{event["pad"].as<int>()};
    if (type == "interruption") return ui::Interruption{};
    if (type == "file") return page_file(event);
    if (type == "font") return ui::FontEvent{event["bytes"].as<std::string>()};
    throw std::logic_error("the page raised an unknown event: " + type);
}

}  // namespace carom::platform
