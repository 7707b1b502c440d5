#pragma once

#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/screens/workspace.hpp"
#include "io/text.hpp"
#include "shell/sharing.hpp"

namespace carom::ui::scene_editor {

/// Copies a link that holds the scene, or says why it cannot.
inline void share_scene(Context& context, const Workspace& work) {
    copy_link(context, io::file_stem(context.tr(work.presentation.title)) + ".json",
              sandbox::write_scene(work.scene()));
}

}  // namespace carom::ui::scene_editor
