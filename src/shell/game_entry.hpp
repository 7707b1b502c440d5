#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/launch.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// A line of the help: a heading if it has only a title, otherwise a title and a text beside a picture.
struct HelpRow {
    std::string title;
    std::string text;
    std::function<void(Vec2 centre)> picture;  ///< Has 56 by 40 units.
};

/// A row whose picture is an icon.
HelpRow help_row(Context& context, std::string_view icon, std::string title, std::string text);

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
    /// Further screens that `carom screenshot` can draw, by name.
    std::vector<std::pair<std::string_view, io::Result<ScreenPtr> (*)(Context&, const Launch&)>> others;
};

/// In the order of the title screen.
const std::vector<GameEntry>& game_entries();

/// Whether a file's text holds the name of a format, such as "carom-scene", in any letter case.
bool mentions_format(const io::Source& source, std::string_view format);

}  // namespace carom::ui
