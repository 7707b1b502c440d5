#include "games/sandbox/screens/bars.hpp"
#include "games/sandbox/screens/requests.hpp"

namespace carom::ui::scene_editor {
namespace {

/// One press backs out of one thing: the tool and the selection, and only then the screen.
void back_out(Context& context, Workspace& work) {
    if (work.tool == Tool::grab && work.selection.empty()) return context.ask_instead(ShowGallery{});
    work.tool = Tool::grab;
    work.selection = {};
}

}  // namespace

void follow_shortcuts(Context& context, Workspace& work) {
    Controls& controls = context.controls;
    if (controls.pressed(Action::back)) return back_out(context, work);
    if (controls.pressed(Action::restart)) work.reset();
    if (controls.pressed(Action::pause)) work.paused = !work.paused;
    if (controls.pressed(Action::restart) || controls.pressed(Action::pause)) return controls.consume();
    const auto pressed = [&](const KeyEvent& shortcut) { return controls.pressed(shortcut); };
    follow_editing_keys(context, work);
    if (pressed({.key = key::comma, .repeat = true}))
        work.seek(work.seeking.value_or(work.session.timeline().now()) - 1);
    for (int kind = 0; kind < 3; ++kind) {
        if (pressed({.key = key::digit(kind + 1), .repeat = true}))
            work.spawn(context, static_cast<sandbox::BodyPreset>(kind));
    }
}

}  // namespace carom::ui::scene_editor
