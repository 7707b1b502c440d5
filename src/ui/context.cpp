#include "ui/context.hpp"

#include "ui/fonts.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {

Context::Context(Host& platform)
    : host(platform),
      store(host.storage(), [this] { return host.now(); }),
      profile(store),
      controls(profile.settings(), host.touch_first() ? Device::touch : Device::keys),
      seats(controls.last_device()),
      glyphs(font_bytes("regular"), font_bytes("bold"), font_bytes("chinese")),
      text(glyphs, list),
      tr(io::language_to_show(settings().language, host.system_language())) {}

void Context::begin_frame() {
    gui.begin_frame();
    if (gui.focus_moved()) play_ui_sound(*this, UiSound::move);
}

void Context::end_frame() {
    gui.end_frame();
    draw_focus_and_tooltip(*this);
}

std::string Context::choice(std::string_view name, std::string_view fallback) const {
    const auto found = settings().choices.find(name);
    return found == settings().choices.end() ? std::string(fallback) : found->second;
}

void Context::choose(const std::string& name, std::string_view value) {
    profile.edit_settings().choices[name] = value;
}

std::string Context::key_name(KeyCode code) const {
    const std::string entry = fmt::format("key.{}", code);
    return tr.entries().contains(entry) ? tr(entry) : host.key_name(code);
}

std::string Context::key_name(io::Binding binding) const {
    const io::KeyPair& pair = settings().keys.at(static_cast<std::size_t>(binding));
    return key_name(pair[0] != 0 ? pair[0] : pair[1]);
}

void Context::vibrate(float strength) {
    if (settings().vibration)
        host.vibrate(controls.last_device(), strength, mix(0.01f, 0.2f, strength * strength));
}

void Context::ease(float& value, float goal, float rate) {
    if (ease_toward(value, goal, rate, seconds)) wanted.animating = true;
}

}  // namespace carom::ui
