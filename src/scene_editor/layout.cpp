#include "scene_editor/layout.hpp"

#include <algorithm>

#include "ui/theme.hpp"

namespace carom::ui::scene_editor {

Layout::Layout(const Viewport& viewport, std::size_t tool_count, std::optional<bool> panel_open)
    : stage(viewport.safe) {
    constexpr float panel_width = 286.0f;
    const float bar = viewport.low() ? theme::target : 50.0f;
    const auto tools_in_each = [&](std::size_t lines) { return (tool_count + lines - 1) / lines; };
    const auto length_in = [&](std::size_t lines) {
        return static_cast<float>(tools_in_each(lines)) * theme::target;
    };
    top = cut_top(stage, bar);
    if (viewport.portrait()) {
        const std::size_t rows = stage.size().x < length_in(2) ? 3 : 2;
        tool_columns = tools_in_each(rows);
        const float panel_height = std::clamp(stage.size().y * 0.32f, 200.0f, 420.0f);
        if (panel_open.value_or(stage.size().y > 720.0f)) panel = cut_bottom(stage, panel_height);
        // Where both would leave no stage, the panel takes the place of the tools.
        const float tools_height = tool_count == 0 ? 0.0f : static_cast<float>(rows) * theme::target + 6.0f;
        tools = cut_bottom(stage, panel && stage.size().y - tools_height < 230.0f ? 0.0f : tools_height);
        transport = cut_bottom(stage, bar);
    } else {
        // On a low screen the tools need the height of the transport too.
        const bool low = stage.size().y < length_in(3) + 8.0f + bar;
        if (!low) transport = cut_bottom(stage, bar);
        tool_columns = stage.size().y < length_in(2) + 8.0f ? 3 : 2;
        tools =
            cut_left(stage, tool_count == 0 ? 0.0f : static_cast<float>(tool_columns) * theme::target + 8.0f);
        if (low) transport = cut_bottom(stage, bar);
        if (panel_open.value_or(stage.size().x > 680.0f)) panel = cut_right(stage, panel_width);
    }
    divide_stage(viewport, stage);
}

void Layout::divide_stage(const Viewport& viewport, const Aabb& scene_part) {
    picture = scene_part;
    readout = cut_top(picture, viewport.low() ? 22.0f : 28.0f);
    hint = cut_bottom(picture, picture.size().x < 620.0f ? 44.0f : 30.0f);
}

}  // namespace carom::ui::scene_editor
