#pragma once

#include "games/topple/screens/editor/workspace.hpp"
#include "ui/form.hpp"

namespace carom::ui::level_editor {

/// Shows the first selected piece, and gives what the player sets to all of them.
void piece_rows(Context& context, Workspace& work, Form& form);
void joint_rows(Context& context, Workspace& work, Form& form);

}  // namespace carom::ui::level_editor
