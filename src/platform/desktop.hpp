#pragma once

#include <functional>

#include "app/app.hpp"

namespace carom::platform {

/// Chooses the first screen. A problem that it returns ends the program.
using Opening = std::function<io::Result<void>(ui::App&)>;

/// Runs an opening with no window and none of the user's files, to learn whether it would succeed.
io::Result<void> try_opening(const Opening& opening);

/// Opens the window and runs until it is closed. Throws `std::runtime_error` if there can be no window.
io::Result<void> run_desktop(const Opening& opening);

struct Shot {
    int width = 1280;
    int height = 720;
    Language language = default_language;
    double seconds = 0.0;  ///< How long the screen runs first.
    bool paused = false;   ///< The game is then paused.
};

enum class PictureFormat : std::uint8_t { png, jpeg };

/// Draws a screen with no display and none of the user's files, and returns it as a file's bytes.
io::Result<std::string> take_screenshot(const Opening& opening, const Shot& shot, PictureFormat format);

}  // namespace carom::platform
