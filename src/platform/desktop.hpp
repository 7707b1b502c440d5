#pragma once

#include <functional>

#include "screens/shell/app.hpp"

namespace carom::platform {

/// Chooses the first screen. A problem that it returns ends the program.
using Opening = std::function<formats::Result<void>(screens::App&)>;

/// Runs an opening with no window and none of the user's files, to learn whether it would succeed.
formats::Result<void> try_opening(const Opening& opening);

/// Opens the window and runs until it is closed. Throws `std::runtime_error` if there can be no window.
formats::Result<void> run_desktop(const Opening& opening);

struct Shot {
    int width = 1280;
    int height = 720;
    Language language = Language::en;
    double seconds = 0.0;  ///< How long the screen runs first.
    bool paused = false;   ///< The game is then paused.
};

enum class PictureFormat : std::uint8_t { png, jpeg };

/// Draws a screen with no display and none of the user's files, and returns it as a file's bytes.
formats::Result<std::string> take_screenshot(const Opening& opening, const Shot& shot, PictureFormat format);

}  // namespace carom::platform
