#include "games/breakout/screens/editor/help.hpp"

namespace carom::ui::editor {
namespace {

std::vector<HelpRow> editor_help_rows(Context& context) {
    const Catalogue& tr = context.tr;
    const auto name = [&](char letter) { return context.key_name(key::letter(letter)); };
    constexpr KeyCode left_bracket = 47;
    return {
        {tr("help.controls")},
        help_row(context, "mouse", tr("help.mouse"), tr("editor_help.mouse")),
        help_row(context, "touch", tr("help.touch"), tr("editor_help.touch")),
        help_row(context, "keys", tr("help.keys"),
                 tr("editor_help.keys", context.key_name(left_bracket), context.key_name(left_bracket + 1))),
        help_row(context, "pad", tr("help.pad"), tr("editor_help.pad")),
        help_row(context, "edit_paint", tr("editor_help.tools"),
                 tr("editor_help.tools_text", name('b'), name('l'), name('f'), name('e'), name('s'),
                    name('i'), name('y'), name('m'))),
        help_row(context, "edit_levels", tr("editor_help.levels"),
                 tr("editor_help.levels_text", name('n'), name('o'), name('p'))),
        {tr("editor_help.trying")},
        help_row(context, "play", tr("editor.test"), tr("editor_help.test", name('t'))),
        help_row(context, "edit_pilots", tr("editor.pilots"), tr("editor_help.pilots", name('a'))),
        help_row(context, "alert", tr("editor_help.marks"), tr("editor_help.marks_text")),
        help_row(context, "save", tr("editor.save"), tr("editor_help.save"))};
}

}  // namespace

HelpTopic help_topic() {
    return {message("editor.title"), theme::green, editor_help_rows};
}

}  // namespace carom::ui::editor
