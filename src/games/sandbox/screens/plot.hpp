#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "games/sandbox/rules/session.hpp"
#include "ui/context.hpp"

namespace carom::ui::scene_editor {

struct Series {
    std::string name;
    Colour colour;
    std::function<std::optional<float>(const sandbox::Reading&)> value;
};

/// The ten seconds up to the present moment, over a legend that gives the present values.
void draw_plot(Context& context, const sandbox::Session& session, Aabb box, const std::string& title,
               std::string_view unit, const std::vector<Series>& series);

}  // namespace carom::ui::scene_editor
