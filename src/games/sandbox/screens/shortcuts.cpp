#include "games/sandbox/screens/bars.hpp"

namespace carom::ui::scene_editor {
namespace {

/// One press backs out of one thing: the tool and the selection, and only then the screen.
void back_out(Context& context, Workspace& work) {
    if (work.tool == Tool::grab && work.selection.empty()) return leave(context, work);
    work.tool = Tool::grab;
    work.selection = {};
}

}  // namespace

void follow_shortcuts(Context& context, Workspace& work) {
    Controls& controls = context.controls;
    if (controls.pressed(Action::back)) return back_out(context, work);
    if (controls.pressed(Action::restart)) work.reset();
    if (controls.pressed(Action::pause)) work.play_or_pause();
    if (controls.pressed(Action::restart) || controls.pressed(Action::pause)) return controls.consume();
    const auto pressed = [&](const KeyEvent& shortcut) { return controls.pressed(shortcut); };
    if (pressed({.key = key::comma, .repeat = true}))
        work.seek(work.seeking.value_or(work.session.timeline().now()) - 1);
    if (work.is_handed_out()) return follow_zoom_keys(context, work);
    follow_editing_keys(context, work);
    for (int kind = 0; kind < 3; ++kind) {
        if (pressed({.key = key::digit(kind + 1), .repeat = true}))
            work.spawn(context, static_cast<sandbox::BodyPreset>(kind));
    }
}

}  // namespace carom::ui::scene_editor
