#include "app/settings_screen.hpp"

#include "app/requests.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

using io::Settings;

/// A slider over a list of stops, which keys, pad and pointer all land on exactly.
MenuItem slider_item(std::string label, std::string value, std::string_view icon, float& setting,
                     const std::vector<float>& stops) {
    const auto nearest =
        std::ranges::min_element(stops, {}, [&](float stop) { return std::abs(stop - setting); });
    const int index = static_cast<int>(nearest - stops.begin());
    const int last = static_cast<int>(stops.size()) - 1;
    const auto go_to = [&setting, stops, last](int stop) { setting = stops.at(std::clamp(stop, 0, last)); };
    return {.label = std::move(label),
            .value = std::move(value),
            .icon = icon,
            .level = static_cast<float>(index) / static_cast<float>(last),
            .step = [=](int way) { go_to(index + way); },
            .slide =
                [=](float level) { go_to(static_cast<int>(std::lround(level * static_cast<float>(last)))); }};
}

MenuItem switch_item(std::string label, std::string_view icon, bool& setting) {
    return {.label = std::move(label), .icon = icon, .on = setting, .activate = [&setting] {
                setting = !setting;
            }};
}

MenuItem language_item(const Catalogue& tr, Settings& settings) {
    std::vector<std::optional<Language>> choices{std::nullopt};
    for (const Language& language : io::languages()) choices.emplace_back(language);
    const auto count = std::ssize(choices);
    const auto index = (std::ranges::find(choices, settings.language) - choices.begin()) % count;
    return {
        .label = tr("settings.language"),
        .value = index > 0 ? io::catalogue_of(*settings.language)("language.name") : tr("settings.system"),
        .icon = "globe",
        .step = [=, &settings](int way) { settings.language = choices.at((index + way + count) % count); }};
}

class SettingsScreen final : public Screen {
public:
    void frame(Context& context) override {
        const Catalogue& tr = context.tr;
        Settings& settings = context.profile.edit_settings();
        const std::vector<float> tenths{0, 0.1f, 0.2f, 0.3f, 0.4f, 0.5f, 0.6f, 0.7f, 0.8f, 0.9f, 1};
        std::vector<MenuItem> items{
            language_item(tr, settings),
            slider_item(tr("settings.volume"), fmt::format("{:.0f}%", settings.volume * 100), "sound",
                        settings.volume, tenths),
            slider_item(tr("settings.music"), fmt::format("{:.0f}%", settings.music_volume * 100), "music",
                        settings.music_volume, tenths),
            slider_item(tr("settings.speed"), fmt::format("{:g}×", settings.game_speed), "speed",
                        settings.game_speed,
                        {Settings::least_speed, 0.6f, 0.7f, 0.8f, 0.9f, 1, 1.1f, 1.25f, 1.5f, 1.75f,
                         Settings::most_speed}),
            slider_item(tr("settings.sensitivity"), fmt::format("{:g}×", settings.pointer_sensitivity),
                        "pointer", settings.pointer_sensitivity,
                        {Settings::least_sensitivity, 0.15f, 0.2f, 0.3f, 0.4f, 0.5f, 0.65f, 0.8f, 1, 1.25f,
                         1.5f, 2, 2.5f, 3, 5, 7, Settings::most_sensitivity}),
            switch_item(tr("settings.capture"), "mouse", settings.capture_pointer),
            switch_item(tr("settings.reduced_motion"), "calm", settings.reduced_motion),
            switch_item(tr("settings.vibration"), "vibration", settings.vibration),
            {.label = tr("settings.keys"), .icon = "keys", .activate = [&] { context.ask(ShowKeys{}); }},
        };
        if (context.host.can_fullscreen()) {
            items.insert(items.begin() + 3, {.label = tr("settings.fullscreen"),
                                             .icon = "fullscreen",
                                             .on = context.host.is_fullscreen(),
                                             .activate = [&] { toggle_fullscreen(context); }});
        }
        if (!context.host.is_site())
            items.push_back({.label = tr("settings.site"), .icon = "chain", .activate = [&] {
                                 context.ask(ShowSite{});
                             }});
        Aabb area = page(context, tr("menu.settings"), 640);
        if (settings.game_speed < 1.0f) {
            context.text.line(tr("settings.slow_note"), cut_bottom(area, 28).centre(),
                              {.size = 16,
                               .colour = theme::amber,
                               .align = draw::Align::centre,
                               .max_width = area.size().x});
        }
        menu_.frame(context, area, items);
    }

private:
    Menu menu_;
};

}  // namespace

ScreenPtr settings_screen() {
    return std::make_unique<SettingsScreen>();
}

void toggle_fullscreen(Context& context) {
    if (!context.host.can_fullscreen()) return;
    const bool wanted = !context.host.is_fullscreen();
    context.profile.edit_settings().fullscreen = wanted;
    context.host.set_fullscreen(wanted);
}

}  // namespace carom::ui
