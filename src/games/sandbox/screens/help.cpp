#include "games/sandbox/screens/help.hpp"

#include "scene_editor/chrome.hpp"

namespace carom::ui {
namespace {

/// False for a key of the Sandbox's own that the player has given to pausing or restarting, which come first.
bool is_free(const Context& context, KeyCode code) {
    const std::optional<io::Binding> binding = context.settings().binding_of(code);
    return binding != io::Binding::pause && binding != io::Binding::restart;
}

std::string keys_help(const Context& context) {
    using io::Binding;
    const auto own = [&](KeyCode code) { return context.key_name(is_free(context, code) ? code : 0); };
    std::string pause = context.key_name(Binding::pause);
    if (is_free(context, key::space))
        pause = context.tr("help.either_key", context.key_name(key::space), pause);
    return context.tr("sandbox.help_bound_keys", pause, own(key::comma), own(key::period),
                      own(key::letter('x')), context.key_name(Binding::restart), own(key::digit(1)),
                      own(key::digit(2)), own(key::digit(3)));
}

}  // namespace

std::vector<HelpRow> sandbox_help(Context& context) {
    const Catalogue& tr = context.tr;
    std::vector<HelpRow> rows{
        {tr("help.controls")},
        help_row(context, "mouse", tr("help.mouse"), tr("sandbox.help_mouse")),
        help_row(context, "touch", tr("help.touch"), tr("sandbox.help_touch")),
        help_row(context, "keys", tr("help.keys"), keys_help(context)),
        help_row(context, "pointer", tr("sandbox.help_cursor"), tr("sandbox.help_cursor_text")),
        help_row(context, "pad", tr("help.pad"), tr("sandbox.help_pad")),
        {tr("help.rules")},
        help_row(context, "undo", tr("sandbox.timeline"), tr("sandbox.help_time")),
        help_row(context, "tracer", tr("sandbox.tab_learn"), tr("sandbox.help_learn")),
        help_row(context, "graph", tr("lab.graphs"), tr("lab.help_graphs")),
        help_row(context, "lesson", tr("lesson.title"), tr("lesson.help")),
        help_row(context, "puzzle", tr("puzzle.title"), tr("puzzle.help")),
        help_row(context, "save", tr("sandbox.save"), tr("sandbox.help_save")),
        {tr("sandbox.tools")}};
    std::vector<scene_editor::ToolInfo> all(scene_editor::tools.begin(), scene_editor::tools.end());
    for (const scene_editor::ToolInfo& variant : scene_editor::tool_variants)
        all.insert(
            std::ranges::find(all.rbegin(), all.rend(), variant.key, &scene_editor::ToolInfo::key).base(),
            variant);
    for (const scene_editor::ToolInfo& tool : all) {
        const KeyCode code = key::letter(tool.key);
        rows.push_back({tr(fmt::format("tool.{}", tool.name)) +
                            (is_free(context, code) ? "  ·  " + context.key_name(code) : ""),
                        tr(fmt::format("tool_help.{}", tool.name)),
                        [&context, tool](Vec2 centre) { draw_tool_icon(context, tool, centre); }});
    }
    return rows;
}

}  // namespace carom::ui
