#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "ui/theme.hpp"

namespace carom::ui::scene_editor {

/// The tool bar has three groups of six, and the rest are variants of those. From `hinge` to `wheel` they are
/// in the order of `scene::JointPreset`.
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
    rod,
    slider,
    gear,
    pulley,
    wheel,
    freehand,
    conveyor,
    ledge,
    water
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

/// Each shares its key with the tool of the bar that it is a variant of.
inline constexpr std::array<ToolInfo, 8> tool_variants{{
    {Tool::slider, "slider", 'h', theme::amber},
    {Tool::gear, "gear", 'h', theme::amber},
    {Tool::pulley, "pulley", 'u', theme::amber},
    {Tool::wheel, "wheel", 'h', theme::amber},
    {Tool::freehand, "freehand", 'y', theme::green},
    {Tool::conveyor, "conveyor", 'l', theme::green},
    {Tool::ledge, "ledge", 'l', theme::green},
    {Tool::water, "water", 'l', theme::green},
}};

inline const ToolInfo& info_of(Tool tool) {
    const auto place = static_cast<std::size_t>(tool);
    return place < tools.size() ? tools.at(place) : tool_variants.at(place - tools.size());
}

/// The tool of the bar under which this one is found.
inline Tool family_of(Tool tool) {
    return std::ranges::find(tools, info_of(tool).key, &ToolInfo::key)->tool;
}

}  // namespace carom::ui::scene_editor
