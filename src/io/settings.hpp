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

struct Settings {
    static constexpr float least_sensitivity = 0.1f;
    static constexpr float most_sensitivity = 10.0f;
    static constexpr float least_speed = 0.5f;
    static constexpr float most_speed = 2.0f;

    std::optional<Language> language;  ///< Empty follows the system.
    float volume = 0.8f;
    bool fullscreen = false;
    float pointer_sensitivity = 1.0f;
    bool capture_pointer = false;
    float game_speed = 1.0f;
    bool reduced_motion = false;
    /// By `Binding`: Left and A, Right and D, Space and Up, P, R, W, Backspace.
    std::array<KeyPair, binding_names.size()> keys{
        {{80, 4}, {79, 7}, {44, 82}, {19, 0}, {21, 0}, {26, 0}, {42, 0}}};
    /// What was last picked in a game's own menus, such as "breakout_difficulty".
    std::map<std::string, std::string, std::less<>> choices;

    /// Takes a key from whichever action has it.
    void unbind(KeyCode code);

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// `theirs`, with each setting that `ours` has changed since `base`.
Settings merged(const Settings& base, const Settings& ours, Settings theirs);

Result<Settings> read_settings(const Source& source);
std::string write_settings(const Settings& settings);

}  // namespace carom::io
