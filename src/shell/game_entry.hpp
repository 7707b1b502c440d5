#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>
#include <vector>

#include "core/launch.hpp"
#include "shell/help.hpp"
#include "shell/routes.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// How the title screen, the help and the command line reach one game.
struct GameEntry {
    /// On the command line; also its icon, and its table in the catalogue with `title` and `tagline`.
    std::string_view name;
    Colour accent;
    ScreenPtr (*open_menu)(Context&);
    io::Result<ScreenPtr> (*start)(Context&, const Launch&);
    /// Whether a file is meant for this game, even if it is broken.
    bool (*claims)(const io::Source&);
    io::Result<ScreenPtr> (*open_file)(Context&, const io::Source&);
    std::vector<HelpRow> (*help)(Context&);
    void (*add_routes)(Routes&);
    /// Further screens that `carom screenshot` can draw, by name.
    std::vector<std::pair<std::string_view, io::Result<ScreenPtr> (*)(Context&, const Launch&)>> others;
};

/// Whether a file's text holds the name of a format, such as "carom-scene", in any letter case.
inline bool mentions_format(const io::Source& source, std::string_view format) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return !std::ranges::search(source.bytes, format, {}, lower).empty();
}

}  // namespace carom::ui
