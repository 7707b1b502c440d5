#include "platform/sdl_host.hpp"

#include "io/catalogue.hpp"
#include "platform/sdl_events.hpp"

namespace carom::platform {

DeviceHost::News SdlHost::poll(const ui::Display& display) {
    News news;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (auto meaning = translate(event, display)) {
            // What is pasted into a text field is as if typed.
            auto* paste = granted_.text_input ? std::get_if<ui::PasteEvent>(&*meaning) : nullptr;
            if (paste != nullptr) meaning = ui::TextEvent{std::string(std::move(paste->text))};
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
    // While text input is on, a Chinese input method takes the letter keys that steer.
    if (wanted.text_input && !granted_.text_input) SDL_StartTextInput();
    if (!wanted.text_input && granted_.text_input) SDL_StopTextInput();
    granted_ = wanted;
}

Language SdlHost::system_language() const {
    if (system_language_) return *system_language_;
    SDL_Locale* locales = SDL_GetPreferredLocales();
    std::vector<std::string> names;
    for (const SDL_Locale* locale = locales; locale != nullptr && locale->language != nullptr; ++locale)
        names.emplace_back(locale->language);
    SDL_free(locales);
    system_language_ = io::language_for(names);
    return *system_language_;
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
