#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/language.hpp"
#include "io/source.hpp"

namespace carom::io {

/// What a player can put on a key of their choice.
enum class Binding : std::uint8_t { left, right, launch, pause, restart, skip, rewind };
inline constexpr std::array<std::string_view, 7> binding_names{"left",    "right", "launch", "pause",
                                                               "restart", "skip",  "rewind"};

/// A key's physical position, as its usage number in the USB keyboard table; 0 is no key.
using KeyCode = int;
using KeyPair = std::array<KeyCode, 2>;

/// Ctrl, Alt and the Command or Windows key, on either side. They make shortcuts of other keys.
constexpr bool is_shortcut_modifier(KeyCode code) {
    constexpr KeyCode left_control = 224, left_shift = 225, right_shift = 229, right_command = 231;
    return code >= left_control && code <= right_command && code != left_shift && code != right_shift;
}

struct Settings {
    static constexpr float least_sensitivity = 0.1f;
    static constexpr float most_sensitivity = 10.0f;
    static constexpr float least_speed = 0.5f;
    static constexpr float most_speed = 2.0f;

    std::optional<Language> language;  ///< Empty follows the system.
    float volume = 0.8f;               ///< Of all sound, the music included.
    float music_volume = 0.7f;
    bool vibration = true;
    bool fullscreen = false;
    float pointer_sensitivity = 1.0f;
    bool capture_pointer = false;
    float game_speed = 1.0f;
    bool reduced_motion = false;
    std::string site_address;  ///< Where a link that is made on the desktop leads; empty for the build's own.
    /// Every action has a key. By `Binding`: Left and A, Right and D, Space and Up, P, R, W, Backspace.
    std::array<KeyPair, binding_names.size()> keys{
        {{80, 4}, {79, 7}, {44, 82}, {19, 0}, {21, 0}, {26, 0}, {42, 0}}};
    /// What was last picked in a game's own menus, under a name that starts with the game's.
    std::map<std::string, std::string, std::less<>> choices;

    /// Makes `code` the first key of an action, whose first until now becomes its second. No other action
    /// keeps it: one that has no other key gets that first key in exchange.
    void bind(Binding binding, KeyCode code);
    /// The action that has a key, if any does.
    std::optional<Binding> binding_of(KeyCode code) const;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// `theirs`, with each setting that `ours` has changed since `base`.
Settings merged(const Settings& base, const Settings& ours, Settings theirs);

Result<Settings> read_settings(const Source& source);
std::string write_settings(const Settings& settings);

}  // namespace carom::io
