#pragma once

/// The parts round the stage that are the same in every editor of a scene, and their keys.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "scene_editor/layout.hpp"
#include "scene_editor/workbench.hpp"

namespace carom::ui::scene_editor {

/// The plates under the bars and the panel, out to the edges of the display.
void draw_chrome(Context& context, const Layout& layout);
/// In `box`, which is what the buttons leave of the top bar.
void draw_title(Context& context, const Layout& layout, const Aabb& box, const std::string& title);
/// The line above the picture: figures at its left, and a word on the state of things at its right.
void draw_readout(Context& context, const Layout& layout, const std::string& figures,
                  const std::string& state, Colour state_colour);
void draw_hint(Context& context, const Layout& layout, const std::string& hint,
               Colour colour = theme::muted.lighter(0.35f));
/// For a row of the help.
void draw_tool_icon(Context& context, const ToolInfo& tool, Vec2 centre);

void tool_bar(Context& context, Workbench& work, const Layout& layout, std::span<const ToolInfo> offered);
/// The variants of the tool in use, if it has any, over the stage. Call it before `tool_bar`.
void variant_bar(Context& context, Workbench& work, const Layout& layout);
void undo_buttons(Context& context, Surface& work, const Aabb& box);
/// It lies over the stage once the player has panned or zoomed.
void fit_button(Context& context, Surface& work, const Layout& layout);
/// Returns the tab that is open afterwards. `names` are keys of the catalogue.
std::size_t tab_bar(Context& context, const Aabb& box, std::span<const std::string_view> names,
                    std::size_t open, Colour accent);

/// The keys that have no button: to select all, duplicate, erase and zoom.
void follow_editing_keys(Context& context, Workbench& work);
void follow_zoom_keys(Context& context, Surface& work);

}  // namespace carom::ui::scene_editor
