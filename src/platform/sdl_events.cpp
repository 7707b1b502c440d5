#include "platform/sdl_events.hpp"

#include <algorithm>
#include <array>

namespace carom::platform {
namespace {

using ui::DeviceEvent;
using ui::PointerEvent;

/// Copies a text that SDL has handed over, and frees it.
std::string take_text(char* text) {
    std::string copy = text != nullptr ? text : "";
    SDL_free(text);
    return copy;
}

DeviceEvent key_event(const SDL_KeyboardEvent& key) {
    const auto with = [&](unsigned modifiers) { return (key.keysym.mod & modifiers) != 0; };
    const SDL_Keycode sign = key.keysym.sym;
    const ui::KeyEvent event{.key = key.keysym.scancode,
                             .down = key.state == SDL_PRESSED,
                             .repeat = key.repeat != 0,
                             .control = with(KMOD_CTRL | KMOD_GUI),
                             .shift = with(KMOD_SHIFT),
                             .alt = with(KMOD_ALT),
                             .letter = SDLK_a <= sign && sign <= SDLK_z ? static_cast<char>(sign) : '\0'};
    if (event.control && event.down && !event.repeat && event.shortcut() == ui::key::letter('v'))
        return ui::PasteEvent{take_text(SDL_GetClipboardText())};
    return event;
}

std::optional<DeviceEvent> mouse_event(const SDL_Event& event, float ratio) {
    const auto in_pixels = [ratio](int x, int y) {
        return Vec2{static_cast<float>(x), static_cast<float>(y)} * ratio;
    };
    if (event.type == SDL_MOUSEMOTION) {
        if (event.motion.which == SDL_TOUCH_MOUSEID) return std::nullopt;
        return PointerEvent{.position = in_pixels(event.motion.x, event.motion.y),
                            .moved = in_pixels(event.motion.xrel, event.motion.yrel)};
    }
    const SDL_MouseButtonEvent& button = event.button;
    if (button.which == SDL_TOUCH_MOUSEID || button.button > SDL_BUTTON_RIGHT) return std::nullopt;
    constexpr std::array buttons{PointerEvent::Button::primary, PointerEvent::Button::middle,
                                 PointerEvent::Button::secondary};
    return PointerEvent{
        .kind = button.state == SDL_PRESSED ? PointerEvent::Kind::down : PointerEvent::Kind::up,
        .position = in_pixels(button.x, button.y),
        .button = buttons.at(button.button - SDL_BUTTON_LEFT)};
}

std::optional<DeviceEvent> finger_event(const SDL_TouchFingerEvent& finger, Vec2 pixels) {
    // A laptop's touchpad reports fingers too, but it is the mouse.
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(finger.touchId);
    if (type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
        return std::nullopt;
    using enum PointerEvent::Kind;
    return PointerEvent{.kind = finger.type == SDL_FINGERDOWN ? down
                                : finger.type == SDL_FINGERUP ? up
                                                              : move,
                        .position = {finger.x * pixels.x, finger.y * pixels.y},
                        .moved = {finger.dx * pixels.x, finger.dy * pixels.y},
                        .touch = true,
                        .finger = finger.fingerId};
}

std::optional<DeviceEvent> pad_button_event(const SDL_ControllerButtonEvent& event) {
    // In the order of ui::PadButton.
    constexpr std::array buttons{SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_START,
                                 SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};
    const auto index = std::ranges::find(buttons, event.button) - buttons.begin();
    if (index == std::ssize(buttons)) return std::nullopt;
    return ui::PadButtonEvent{static_cast<ui::PadButton>(index), event.state == SDL_PRESSED, event.which};
}

std::optional<DeviceEvent> pad_stick_event(const SDL_ControllerAxisEvent& event) {
    if (event.axis != SDL_CONTROLLER_AXIS_LEFTX && event.axis != SDL_CONTROLLER_AXIS_LEFTY)
        return std::nullopt;
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(event.which);
    const auto lean = [pad](SDL_GameControllerAxis axis) {
        return static_cast<float>(SDL_GameControllerGetAxis(pad, axis)) / SDL_JOYSTICK_AXIS_MAX;
    };
    return ui::PadStickEvent{{lean(SDL_CONTROLLER_AXIS_LEFTX), lean(SDL_CONTROLLER_AXIS_LEFTY)}, event.which};
}

bool takes_player_away(const SDL_WindowEvent& window) {
    return window.event == SDL_WINDOWEVENT_FOCUS_LOST || window.event == SDL_WINDOWEVENT_HIDDEN ||
           window.event == SDL_WINDOWEVENT_MINIMIZED;
}

}  // namespace

std::optional<DeviceEvent> translate(const SDL_Event& event, const ui::Display& display) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: return key_event(event.key);
        case SDL_TEXTINPUT: return ui::TextEvent{event.text.text};
        case SDL_TEXTEDITING: return ui::CompositionEvent{event.edit.text};
#if SDL_VERSION_ATLEAST(2, 0, 22)
        case SDL_TEXTEDITING_EXT: return ui::CompositionEvent{take_text(event.editExt.text)};
#endif
        case SDL_MOUSEMOTION:
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return mouse_event(event, display.pixel_ratio);
        case SDL_MOUSEWHEEL: return ui::WheelEvent{event.wheel.preciseY};
        case SDL_FINGERDOWN:
        case SDL_FINGERUP:
        case SDL_FINGERMOTION: return finger_event(event.tfinger, display.pixels);
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: return pad_button_event(event.cbutton);
        case SDL_CONTROLLERAXISMOTION: return pad_stick_event(event.caxis);
        case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            return ui::Interruption{event.cdevice.which};
        case SDL_DROPFILE: return ui::FileEvent{io::read_file(take_text(event.drop.file))};
        case SDL_DROPTEXT: return ui::PasteEvent{take_text(event.drop.file)};
        case SDL_RENDER_DEVICE_RESET: return ui::Interruption{};
        case SDL_WINDOWEVENT:
            if (takes_player_away(event.window)) return ui::Interruption{};
            break;
        default: break;
    }
    return std::nullopt;
}

}  // namespace carom::platform
