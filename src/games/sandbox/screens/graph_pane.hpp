#pragma once

#include <array>
#include <optional>
#include <string>

#include "games/sandbox/rules/chart.hpp"
#include "games/sandbox/screens/workspace.hpp"
#include "scene_editor/layout.hpp"

namespace carom::ui::scene_editor {

/// Takes the graphs' part off the stage, and returns it. On a small stage only large graphs show, and they
/// take all of it.
std::optional<Aabb> make_room_for_graphs(const Context& context, Layout& layout, GraphSize size);

/// It lies over the stage while there are graphs that do not show.
void graph_button(Context& context, Workspace& work, const Layout& layout);

/// With the player's words, and the bodies' colours.
sandbox::Chart chart_for(const Context& context, const Workspace& work, const sandbox::Graph& graph);
std::string title_of(const Context& context, const sandbox::Graph& graph);
std::string name_of(const Context& context, sandbox::Quantity quantity);

/// As many graphs side by side as fit, each with a cursor that reads it.
class GraphPane {
public:
    void frame(Context& context, Workspace& work, Aabb area);

private:
    void show(Context& context, const Workspace& work, std::size_t place, Aabb head, Aabb box);

    /// For each graph, the time of the points that are read. Without one, they are the last.
    std::array<std::optional<float>, sandbox::Lab::most_graphs> cursors_;
};

}  // namespace carom::ui::scene_editor
