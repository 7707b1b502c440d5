#include "platform/browser/page_host.hpp"

#include <filesystem>
#include <stdexcept>

#include <emscripten/html5_webgl.h>

#include "io/catalogue.hpp"
#include "platform/browser/page_events.hpp"

namespace carom::platform {

using emscripten::val;

PageHost::PageHost(val page)
    : page_(std::move(page)),
      storage_(page_["store"]),
      language_(io::language_for(emscripten::vecFromJSArray<std::string>(page_["languages"]))),
      mixer_(page_["speaker"]["sampleRate"].as<int>()),
      music_mixer_(page_["speaker"]["sampleRate"].as<int>()) {
    mixer_.set_music_volume(0.0f);
    // The page has made the context already, with the attributes that it wants; this adopts it.
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.enableExtensionsByDefault = false;
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#game", &attributes);
    if (context == 0) throw std::runtime_error(io::catalogue_of(language_).words(message("page.no_webgl")));
    emscripten_webgl_make_context_current(context);
}

ui::Display PageHost::display() const {
    const val size = page_["stage"]["size"];
    const auto number = [&](const char* name) { return size[name].as<float>(); };
    return {.pixels = {number("width"), number("height")},
            .pixel_ratio = number("ratio"),
            .inset_min = {number("left"), number("top")},
            .inset_max = {number("right"), number("bottom")}};
}

DeviceHost::News PageHost::poll(const ui::Display& /*display*/) {
    for (const val& event : emscripten::vecFromJSArray<val>(page_.call<val>("takeEvents")))
        raise(translate_page_event(event));
    return {.exposed = page_["stage"].call<bool>("takeExposed")};
}

void PageHost::show(const draw::DrawList& list, const ui::PlatformState& wanted) {
    page_["pointer"].call<void>("grant", wanted.capture_pointer, wanted.hide_cursor);
    page_["wakeLock"].call<void>("grant", wanted.keep_awake);
    page_["backButton"].call<void>("grant", wanted.can_go_back);
    const val stage = page_["stage"];
    if (!stage.call<bool>("prepare")) return;
    const int generation = stage["generation"].as<int>();
    if (std::exchange(renderer_generation_, generation) != generation || !renderer_) renderer_.emplace();
    renderer_->render(list);
}

void PageHost::play(const sound::Tone& tone) {
    // Tones kept while sound is blocked would all burst out at the first tap.
    if (page_["speaker"].call<bool>("isRunning")) mixer_.play(tone);
}

void PageHost::play_music(const sound::Score* score, const sound::Mood& mood, float volume) {
    mixer_.set_score(score);  // For its key.
    music_mixer_.set_score(score);
    music_mixer_.set_mood(mood);
    music_mixer_.set_music_volume(volume);
}

void PageHost::vibrate(ui::Device device, float strength, float seconds) {
    if (device == ui::Device::touch) page_.call<void>("vibrate", seconds);
    if (device == ui::Device::pad) page_["pads"].call<void>("rumble", strength, seconds);
}

val PageHost::mix(int frames, bool music) {
    samples_.resize(2 * static_cast<std::size_t>(frames));
    (music ? music_mixer_ : mixer_).mix(samples_);
    return val(emscripten::typed_memory_view(samples_.size(), samples_.data()));
}

std::string PageHost::key_name(ui::KeyCode code) const {
    const auto name = page_["keyboard"].call<std::string>("nameOf", code);
    return name.empty() ? Host::key_name(code) : name;
}

io::Result<std::string> PageHost::export_file(const std::string& name, std::string_view bytes) {
    const std::string file = std::filesystem::path(name).filename().string();
    page_["files"].call<void>("download", file, to_byte_array(bytes));
    return file;
}

}  // namespace carom::platform
