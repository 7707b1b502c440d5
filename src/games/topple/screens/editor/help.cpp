#include "games/topple/screens/editor/help.hpp"

#include <vector>

#include <fmt/format.h>

#include "games/topple/screens/editor/level_picture.hpp"
#include "games/topple/screens/editor/palette.hpp"
#include "games/topple/screens/editor/workspace.hpp"
#include "scene_editor/chrome.hpp"

namespace carom::ui::level_editor {
namespace {

std::vector<HelpRow> editor_help_rows(Context& context) {
    const Catalogue& tr = context.tr;
    const auto row = [&](std::string_view icon, std::string_view title, std::string_view text) {
        return help_row(context, icon, tr(title), tr(text));
    };
    std::vector<HelpRow> rows{
        {tr("help.rules")},
        row("tool_platform", "topple_editor.help_build", "topple_editor.help_build_text"),
        row("snap_grid", "topple_editor.grid", "topple_editor.help_grid"),
        row("edit_pilots", "topple_editor.pilots", "topple_editor.help_pilots"),
        row("save", "topple_editor.save", "topple_editor.help_save"),
        {tr("help.controls")},
        row("mouse", "help.mouse", "topple_editor.help_mouse"),
        row("touch", "help.touch", "topple_editor.help_touch"),
        row("keys", "help.keys", "topple_editor.help_keys"),
        row("pad", "help.pad", "topple_editor.help_pad"),
        {tr("topple_editor.tools")}};
    for (const scene_editor::ToolInfo& tool : level_tools()) {
        rows.push_back({tool_name_of(context, tool.tool) + "  ·  " + context.key_name(key::letter(tool.key)),
                        tool_help_of(context, tool.tool), [&context, &tool](Vec2 centre) {
                            scene_editor::draw_tool_icon(context, tool, centre);
                        }});
    }
    rows.push_back({tr("topple_editor.materials")});
    for (int i = 0; i < std::ssize(topple::materials); ++i) {
        const auto material = static_cast<topple::Material>(i);
        rows.push_back({material_name(context, material) + "  ·  " + context.key_name(key::digit(i + 1)),
                        tr(fmt::format("topple_editor.about_{}", info_of(material).name)),
                        [&context, material](Vec2 centre) { draw_sample(context, material, centre, 30); }});
    }
    return rows;
}

}  // namespace

HelpTopic editor_help() {
    return {message("topple_editor.title"), editor_accent, editor_help_rows};
}

}  // namespace carom::ui::level_editor
