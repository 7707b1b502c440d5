#include "io/settings.hpp"

#include <algorithm>

#include "io/field.hpp"

namespace carom::io {
namespace {

constexpr std::string_view settings_format = "carom-settings";
constexpr int settings_version = 2;
constexpr const char* system_language = "system";

/// The settings that are one value each. Reading, writing and merging all walk this list.
template <class Visit>
void for_each_setting(const Visit& visit) {
    visit("language", &Settings::language);
    visit("volume", &Settings::volume, Bounds{0, 1});
    visit("music_volume", &Settings::music_volume, Bounds{0, 1});
    visit("vibration", &Settings::vibration);
    visit("fullscreen", &Settings::fullscreen);
    visit("pointer_sensitivity", &Settings::pointer_sensitivity,
          Bounds{Settings::least_sensitivity, Settings::most_sensitivity});
    visit("capture_pointer", &Settings::capture_pointer);
    visit("game_speed", &Settings::game_speed, Bounds{Settings::least_speed, Settings::most_speed});
    visit("reduced_motion", &Settings::reduced_motion);
    visit("site_address", &Settings::site_address);
}

template <class Value, class... Limits>
void read_setting(const Field& field, Value& value, const Limits&... limits) {
    field.read(value, limits...);
}

/// Any code is kept, so that a build which lacks a language does not forget that it was chosen.
void read_setting(const Field& field, std::optional<Language>& language) {
    language = language_code(field.text());
    if (!language && !same_word(field.text(), system_language)) field.refuse(message("value.no_language"));
}

template <class Value>
Node setting_node(const Value& value) {
    return Node::of(value);
}

Node setting_node(const std::optional<Language>& language) {
    return Node::of(language.value_or(system_language));
}

void unbind(Settings& settings, KeyCode code) {
    if (code == 0) return;
    for (KeyPair& pair : settings.keys) {
        if (pair[1] == code) pair[1] = 0;
        if (pair[0] == code) pair = {pair[1], 0};
    }
}

/// An action with no key gets its default one or, if that is taken, the first letter that is free.
void give_every_action_a_key(Settings& settings) {
    constexpr KeyCode letter_a = 4;
    for (std::size_t binding = 0; binding < settings.keys.size(); ++binding) {
        KeyPair& pair = settings.keys.at(binding);
        if (pair[0] == 0) pair = {pair[1], 0};
        if (pair[0] != 0) continue;
        KeyCode code = Settings{}.keys.at(binding)[0];
        for (KeyCode letter = letter_a; settings.binding_of(code); ++letter) code = letter;
        pair[0] = code;
    }
}

/// Earlier releases let Ctrl and Command be bound. They work for an action that is held, and never gave a
/// press.
bool does_nothing(Binding binding, KeyCode code) {
    constexpr KeyCode left_alt = 226, right_alt = 230;
    const bool held = binding == Binding::left || binding == Binding::right || binding == Binding::rewind;
    return !held && is_shortcut_modifier(code) && code != left_alt && code != right_alt;
}

Settings settings_from(const Field& root) {
    root.version_of(settings_format, settings_version);
    Settings settings;
    for_each_setting([&](std::string_view name, auto member, auto... limits) {
        if (const Field field = root[name]) read_setting(field, settings.*member, limits...);
    });
    for (std::size_t binding = 0; binding < binding_names.size(); ++binding) {
        const Field list = root["keys"][binding_names.at(binding)];
        if (!list) continue;
        KeyPair& pair = settings.keys.at(binding) = {};
        std::size_t slot = 0;
        for (const Field& key : list.items(pair.size())) {
            const KeyCode code = key.integer(0, 511);
            if (!does_nothing(static_cast<Binding>(binding), code)) pair.at(slot++) = code;
        }
    }
    give_every_action_a_key(settings);
    for (const Field& choice : root["choices"].members(1000)) settings.choices[choice.key()] = choice.text();
    return settings;
}

}  // namespace

void Settings::bind(Binding binding, KeyCode code) {
    const std::optional<Binding> loser = binding_of(code);
    if (loser == binding && keys.at(static_cast<std::size_t>(binding))[0] == code) return;
    unbind(*this, code);
    KeyPair& pair = keys.at(static_cast<std::size_t>(binding));
    if (loser && keys.at(static_cast<std::size_t>(*loser)) == KeyPair{}) {
        keys.at(static_cast<std::size_t>(*loser))[0] = pair[0];
        pair[0] = code;
    } else {
        pair = {code, pair[0]};
    }
}

std::optional<Binding> Settings::binding_of(KeyCode code) const {
    const auto found =
        std::ranges::find_if(keys, [&](const KeyPair& pair) { return std::ranges::count(pair, code) > 0; });
    if (code == 0 || found == keys.end()) return std::nullopt;
    return static_cast<Binding>(found - keys.begin());
}

Settings merged(const Settings& base, const Settings& ours, Settings theirs) {
    if (theirs == base) return ours;
    for_each_setting([&](std::string_view /*name*/, auto member, auto...) {
        if (ours.*member != base.*member) theirs.*member = ours.*member;
    });
    for (std::size_t binding = 0; binding < ours.keys.size(); ++binding) {
        const KeyPair& pair = ours.keys.at(binding);
        if (pair == base.keys.at(binding)) continue;
        for (const KeyCode code : pair) unbind(theirs, code);
        theirs.keys.at(binding) = pair;
    }
    give_every_action_a_key(theirs);
    for (const auto& [name, value] : ours.choices) {
        const auto before = base.choices.find(name);
        if (before == base.choices.end() || before->second != value) theirs.choices[name] = value;
    }
    for (const auto& [name, value] : base.choices) {
        if (!ours.choices.contains(name)) theirs.choices.erase(name);
    }
    return theirs;
}

Result<Settings> read_settings(const Source& source) {
    return read_document(parse_toml(source.bytes, source.name), source.name, settings_from);
}

std::string write_settings(const Settings& settings) {
    Node keys;
    for (std::size_t binding = 0; binding < binding_names.size(); ++binding) {
        const KeyPair& pair = settings.keys.at(binding);
        keys.set(binding_names.at(binding),
                 Node::of_list({Node::of_number(pair[0]), Node::of_number(pair[1])}));
    }
    Node choices;
    for (const auto& [name, value] : settings.choices) choices.set(name, Node::of_text(value));
    Node root = Node::of_format(settings_format, settings_version);
    for_each_setting(
        [&](std::string_view name, auto member, auto...) { root.set(name, setting_node(settings.*member)); });
    return write_toml(root.set("keys", std::move(keys)).set("choices", std::move(choices)));
}

}  // namespace carom::io
