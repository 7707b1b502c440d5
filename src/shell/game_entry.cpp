#include "shell/game_entry.hpp"

#include <cctype>

#include "games/balance/screens/entry.hpp"
#include "games/breakout/screens/entry.hpp"
#include "games/sandbox/screens/entry.hpp"

namespace carom::ui {

HelpRow help_row(Context& context, std::string_view icon, std::string title, std::string text) {
    return {std::move(title), std::move(text),
            [&context, icon](Vec2 centre) { context.icon(icon, centre, 28, theme::blue.lighter(0.25f)); }};
}

const std::vector<GameEntry>& game_entries() {
    static const std::vector<GameEntry> entries{
        breakout_entry(),
        balance_entry(),
        sandbox_entry(),
    };
    return entries;
}

bool mentions_format(const io::Source& source, std::string_view format) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return !std::ranges::search(source.bytes, format, {}, lower).empty();
}

}  // namespace carom::ui
