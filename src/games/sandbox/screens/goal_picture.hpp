#pragma once

#include <span>

#include "games/sandbox/rules/attempt.hpp"
#include "games/sandbox/screens/stage.hpp"

namespace carom::ui::scene_editor {

/// Its zone or its bells, in the colour of its body.
void draw_goal(Context& context, const Camera& camera, const sandbox::Goal& goal, Colour colour,
               const sandbox::Attempt::Progress& progress);

/// Before an attempt there is no progress.
void draw_goals(Context& context, const Shot& shot, const std::vector<sandbox::Goal>& goals,
                std::span<const sandbox::Attempt::Progress> progress);

}  // namespace carom::ui::scene_editor
