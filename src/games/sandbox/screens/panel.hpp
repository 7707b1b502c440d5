#pragma once

#include <array>

#include "games/sandbox/screens/workspace.hpp"
#include "ui/form.hpp"

namespace carom::ui::scene_editor {

/// The three tabs beside the stage: the world's sliders, the inspector, and the aids for learners.
class Panel {
public:
    void frame(Context& context, Workspace& work, Aabb area);

private:
    void learn_rows(Context& context, Workspace& work, Form& form);

    std::array<Form, 3> forms_;
    bool plots_velocity_ = false;
};

/// The properties of the selected bodies or joint.
void inspector_rows(Context& context, Workspace& work, Form& form);

}  // namespace carom::ui::scene_editor
