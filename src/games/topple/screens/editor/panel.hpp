#pragma once

#include <array>

#include "games/topple/screens/editor/workspace.hpp"
#include "ui/form.hpp"

namespace carom::ui::level_editor {

/// The two tabs beside the stage: the selected pieces or joint, and the level.
class Panel {
public:
    void frame(Context& context, Workspace& work, Aabb area);

private:
    std::array<Form, 2> forms_;
};

}  // namespace carom::ui::level_editor
