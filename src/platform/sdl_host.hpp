#pragma once

#include "platform/device_host.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"

namespace carom::platform {

/// The part of a desktop host that SDL provides: all but files.
class SdlHost : public DeviceHost {
public:
    explicit SdlHost(const Window::Options& options) : window_(options) {}

    Window& window() { return window_; }

    ui::Display display() const override { return window_.display(); }
    News poll(const ui::Display& display) override;
    void show(const draw::DrawList& list, const ui::PlatformState& wanted) override;

    Language system_language() const override;
    void play(const sound::Tone& tone) override { speaker_.play(tone); }
    void set_volume(float volume) override { speaker_.set_volume(volume); }
    void play_music(const sound::Score* score, const sound::Mood& mood, float volume) override;
    void vibrate(ui::Device device, float strength, float seconds) override;
    std::string link_base() const override;
    bool is_fullscreen() const override;
    void set_fullscreen(bool wanted) override;
    bool pointer_captured() const override { return SDL_GetRelativeMouseMode() == SDL_TRUE; }
    std::string key_name(ui::KeyCode code) const override;
    void copy_text(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }

private:
    void grant(const ui::PlatformState& wanted);

    Window window_;
    Speaker speaker_;
    ui::PlatformState granted_{.text_input = true};  ///< SDL starts with text input on.
    std::string composition_;                        ///< What the input method last had.
    bool devices_started_ = false;
    mutable std::optional<Language> system_language_;
};

}  // namespace carom::platform
