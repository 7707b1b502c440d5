#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "ui/theme.hpp"

namespace carom::ui::scene_editor {

/// They come in three groups of six. The last are in the order of `scene::JointPreset`.
enum class Tool : std::uint8_t {
    grab,
    select,
    move,
    rotate,
    duplicate,
    erase,
    pan,
    pour,
    ball,
    box,
    polygon,
    platform,
    hinge,
    motor,
    weld,
    spring,
    rope,
    rod
};

struct ToolInfo {
    Tool tool;
    std::string_view name;  ///< In the catalogue's tables `tool` and `tool_help`, and after "tool_" its icon.
    char key;
    Colour accent;
};

inline constexpr std::array<ToolInfo, 18> tools{{
    {Tool::grab, "grab", 'g', theme::blue},
    {Tool::select, "select", 'v', theme::blue},
    {Tool::move, "move", 'm', theme::blue},
    {Tool::rotate, "rotate", 't', theme::blue},
    {Tool::duplicate, "duplicate", 'd', theme::blue},
    {Tool::erase, "erase", 'e', theme::red},
    {Tool::pan, "pan", 'n', theme::green},
    {Tool::pour, "pour", 'f', theme::green},
    {Tool::ball, "ball", 'c', theme::green},
    {Tool::box, "box", 'b', theme::green},
    {Tool::polygon, "polygon", 'y', theme::green},
    {Tool::platform, "platform", 'l', theme::green},
    {Tool::hinge, "hinge", 'h', theme::amber},
    {Tool::motor, "motor", 'o', theme::amber},
    {Tool::weld, "weld", 'w', theme::amber},
    {Tool::spring, "spring", 's', theme::amber},
    {Tool::rope, "rope", 'u', theme::amber},
    {Tool::rod, "rod", 'i', theme::amber},
}};

inline const ToolInfo& info_of(Tool tool) {
    return tools.at(static_cast<std::size_t>(tool));
}

}  // namespace carom::ui::scene_editor
