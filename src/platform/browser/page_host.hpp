#pragma once

#include <optional>
#include <vector>

#include <emscripten/val.h>

#include "draw/renderer.hpp"
#include "platform/browser/page_storage.hpp"
#include "platform/device_host.hpp"
#include "sound/mixer.hpp"

namespace carom::platform {

/// A page in a browser. Whatever touches the document is in web/app, behind the `Page` of page.js.
class PageHost final : public DeviceHost {
public:
    /// Throws `std::runtime_error` if the canvas gives no WebGL 2.
    explicit PageHost(emscripten::val page);

    ui::Display display() const override;
    News poll(const ui::Display& display) override;
    void show(const draw::DrawList& list, const ui::PlatformState& wanted) override;

    PageStorage& storage() override { return storage_; }
    Language system_language() const override { return language_; }

    void play(const sound::Tone& tone) override;
    void set_volume(float volume) override { mixer_.set_volume(volume); }
    /// The next `frames` pairs of left and right samples of the music or of the effects, as a view that lasts
    /// until the next call.
    emscripten::val mix(int frames, bool music);
    void play_music(const sound::Score* score, const sound::Mood& mood, float volume) override;
    void vibrate(ui::Device device, float strength, float seconds) override;

    bool can_fullscreen() const override { return page_["fullscreen"].call<bool>("isAvailable"); }
    bool is_fullscreen() const override { return page_["fullscreen"].call<bool>("isOn"); }
    void set_fullscreen(bool wanted) override { page_["fullscreen"].call<void>("set", wanted); }
    bool pointer_captured() const override { return page_["pointer"].call<bool>("isCaptured"); }
    bool touch_first() const override { return page_["pointer"].call<bool>("isFinger"); }
    std::string key_name(ui::KeyCode code) const override;

    bool can_pick_file() const override { return true; }
    void pick_file() override { page_["files"].call<void>("pick"); }
    io::Result<std::string> export_file(const std::string& name, std::string_view bytes) override;

    void copy_text(const std::string& text) override { page_["clipboard"].call<void>("copy", text); }
    bool is_site() const override { return true; }
    std::string link_base() const override { return page_["clipboard"].call<std::string>("linkBase"); }

    bool can_tilt() const override { return page_["tilt"].call<bool>("isAvailable"); }
    void request_tilt() override { page_["tilt"].call<void>("request"); }
    void request_full_font() override { page_["files"].call<void>("fetchFont"); }

private:
    emscripten::val page_;
    PageStorage storage_;
    Language language_;
    sound::Mixer mixer_;
    /// Apart from the effects, so that the page can queue it far enough ahead for a slow frame to leave no
    /// gap.
    sound::Mixer music_mixer_;
    std::vector<float> samples_;
    std::optional<draw::Renderer> renderer_;
    int renderer_generation_ = 0;  ///< Of the graphics context that it was made in.
};

}  // namespace carom::platform
