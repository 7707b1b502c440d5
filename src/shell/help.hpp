#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/context.hpp"

namespace carom::ui {

/// A line of the help: a heading if it has only a title, otherwise a title and a text beside a picture.
struct HelpRow {
    std::string title;
    std::string text;
    std::function<void(Vec2 centre)> picture;  ///< Has 56 by 40 units.
};

/// A row whose picture is an icon.
inline HelpRow help_row(Context& context, std::string_view icon, std::string title, std::string text) {
    return {std::move(title), std::move(text),
            [&context, icon](Vec2 centre) { context.icon(icon, centre, 28, theme::blue.lighter(0.25f)); }};
}

/// For any game that records its runs.
inline HelpRow rewind_help_row(Context& context) {
    return help_row(context, "rewind", context.tr("help.rewind"),
                    context.tr("help.rewind_text", context.key_name(io::Binding::rewind)));
}

struct HelpTopic {
    Message title;
    Colour accent;
    std::vector<HelpRow> (*rows)(Context&);
};

}  // namespace carom::ui
