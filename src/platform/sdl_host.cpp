#include "platform/sdl_host.hpp"

#include <cmath>

#include "platform/locale.hpp"
#include "platform/sdl_events.hpp"
#include "shell/sharing.hpp"

namespace carom::platform {
namespace {

/// Without extended text, which came with SDL 2.0.22, a composition comes in pieces of up to 31 bytes, and
/// `start` is where each piece begins. With it, `start` is the input method's cursor.
bool continues_composition(const SDL_Event& event) {
    return event.type == SDL_TEXTEDITING && event.edit.start > 0 &&
           SDL_GetHintBoolean("SDL_IME_SUPPORT_EXTENDED_TEXT", SDL_FALSE) == SDL_FALSE;
}

SDL_Rect in_points(const Aabb& pixels, const ui::Display& display) {
    const auto points = [&](float length) {
        return static_cast<int>(std::lround(length / display.pixel_ratio));
    };
    return {points(pixels.min.x), points(pixels.min.y), points(pixels.size().x), points(pixels.size().y)};
}

}  // namespace

DeviceHost::News SdlHost::poll(const ui::Display& display) {
    News news;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (auto meaning = translate(event, display)) {
            // What is pasted into a text field is as if typed.
            auto* paste = granted_.text_input ? std::get_if<ui::PasteEvent>(&*meaning) : nullptr;
            if (paste != nullptr) meaning = ui::TextEvent{std::string(std::move(paste->text))};
            if (auto* composition = std::get_if<ui::CompositionEvent>(&*meaning)) {
                if (continues_composition(event)) composition->text.insert(0, composition_);
                composition_ = composition->text;
            }
            raise(std::move(*meaning));
        }
        if (event.type == SDL_AUDIODEVICEADDED || event.type == SDL_AUDIODEVICEREMOVED) speaker_.connect();
        if (event.type == SDL_RENDER_DEVICE_RESET) window_.rebuild_graphics();
        news.closing = news.closing || event.type == SDL_QUIT;
        news.exposed = news.exposed || event.type == SDL_WINDOWEVENT;
    }
    return news;
}

void SdlHost::show(const draw::DrawList& list, const ui::PlatformState& wanted) {
    grant(wanted);
    window_.render(list);
    window_.present();
    // Looking for pads and speakers can take a good part of a second, so the first picture goes first.
    if (!std::exchange(devices_started_, true)) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        speaker_.connect();
    }
}

void SdlHost::grant(const ui::PlatformState& wanted) {
    if (wanted.capture_pointer != granted_.capture_pointer)
        SDL_SetRelativeMouseMode(wanted.capture_pointer ? SDL_TRUE : SDL_FALSE);
    if (wanted.hide_cursor != granted_.hide_cursor)
        SDL_ShowCursor(wanted.hide_cursor ? SDL_DISABLE : SDL_ENABLE);
    if (wanted.keep_awake && !granted_.keep_awake) SDL_DisableScreenSaver();
    if (!wanted.keep_awake && granted_.keep_awake) SDL_EnableScreenSaver();
    // SDL wants to know the place before text input starts.
    if (wanted.text_input && (!granted_.text_input || wanted.caret != granted_.caret)) {
        SDL_Rect caret = in_points(wanted.caret, display());
        SDL_SetTextInputRect(&caret);
    }
    // While text input is on, a Chinese input method takes the letter keys that steer.
    if (wanted.text_input && !granted_.text_input) SDL_StartTextInput();
    if (!wanted.text_input && granted_.text_input) SDL_StopTextInput();
    granted_ = wanted;
}

Language SdlHost::system_language() const {
    if (!system_language_) system_language_ = preferred_language();
    return *system_language_;
}

/// Any change to the window brings a frame, and so this call.
void SdlHost::play_music(const sound::Score* score, const sound::Mood& mood, float volume) {
    const bool hidden =
        (SDL_GetWindowFlags(window_.handle()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
    speaker_.play_music(score, mood, hidden ? 0.0f : volume);
}

void SdlHost::vibrate(ui::Device device, float strength, float seconds) {
    const auto level = static_cast<Uint16>(strength * 0xffff);
    for (int i = 0; device == ui::Device::pad && i < SDL_NumJoysticks(); ++i) {
        // A pad's motors take longer to spin up than a phone's.
        if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i)))
            SDL_GameControllerRumble(pad, level, level, static_cast<Uint32>(1000 * seconds) + 40);
    }
}

std::string SdlHost::link_base() const {
    return ui::site_address(CAROM_SITE_ADDRESS);
}

bool SdlHost::is_fullscreen() const {
    return (SDL_GetWindowFlags(window_.handle()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void SdlHost::set_fullscreen(bool wanted) {
    SDL_SetWindowFullscreen(window_.handle(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::string SdlHost::key_name(ui::KeyCode code) const {
    const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code)));
    return name.empty() ? Host::key_name(code) : name;
}

}  // namespace carom::platform
