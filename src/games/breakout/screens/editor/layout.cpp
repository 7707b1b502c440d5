#include "games/breakout/screens/editor/layout.hpp"

#include <algorithm>

#include "ui/theme.hpp"

namespace carom::ui::editor {

EditorLayout::EditorLayout(const Viewport& viewport, Vec2 field) {
    constexpr float button = 46.0f;
    constexpr float status_height = 46.0f;
    const float gap = viewport.low() || viewport.portrait() ? 6.0f : 12.0f;
    Aabb area = viewport.safe.grown(-gap);
    header = cut_top(area, button);
    cut_top(area, gap);
    if (viewport.portrait()) {
        const float spare = area.size().y - status_height - 2 * button - gap - 110.0f;
        canvas = cut_top(area, std::min(spare, area.size().x * field.y / field.x)).grown(-3.0f);
        status = cut_top(area, status_height);
        tools = cut_top(area, 2 * button);
        cut_top(area, gap);
        palette = area;
        return;
    }
    tool_lines = area.size().y < 7 * theme::target ? 3 : 2;
    tools = cut_left(area, static_cast<float>(tool_lines) * button);
    tools.max.y = std::min(tools.max.y, tools.min.y + static_cast<float>(tools_a_line()) * button);
    cut_left(area, gap);
    // The palette takes what the field leaves, in whole swatches.
    const float field_width = (area.size().y - status_height) * field.x / field.y;
    const float swatches =
        std::clamp(std::floor((area.size().x - field_width - gap - 20.0f) / theme::target), 3.0f, 8.0f);
    palette = cut_right(area, swatches * theme::target + 21.0f);
    cut_right(area, gap);
    status = cut_bottom(area, status_height);
    canvas = area.grown(-3.0f);
}

Aabb EditorLayout::tool_box(int index) const {
    const bool lying = tools.size().x > tools.size().y;
    const Vec2 size{tools.size().x / static_cast<float>(lying ? tools_a_line() : tool_lines),
                    tools.size().y / static_cast<float>(lying ? tool_lines : tools_a_line())};
    const int along = index % tools_a_line();
    const int across = index / tools_a_line();
    const Vec2 corner = tools.min + Vec2{size.x * static_cast<float>(lying ? along : across),
                                         size.y * static_cast<float>(lying ? across : along)};
    return {corner, corner + size};
}

}  // namespace carom::ui::editor
