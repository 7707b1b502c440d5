#include "games/sandbox/screens/bars.hpp"
#include "games/sandbox/screens/requests.hpp"

namespace carom::ui::scene_editor {
namespace {

void with_control(Context& context, Workspace& work, const KeyEvent& press) {
    const auto is = [&](char letter) { return press.shortcut() == key::letter(letter); };
    if (is('y') || (is('z') && press.shift)) return work.redo();
    if (is('z')) return work.undo();
    if (press.repeat) return;
    if (is('s')) context.ask(SaveScene{&work});
    if (is('o')) context.ask_instead(ShowGallery{});
    if (is('d')) work.duplicate_selection(context);
    if (!is('a')) return;
    work.selection = {};
    for (const sandbox::Piece& piece : work.view().pieces) {
        if (!piece.look.locked) work.selection.bodies.push_back(piece.id);
    }
}

/// The keys that repeat while they are held.
void while_held(Context& context, Workspace& work, KeyCode code) {
    const int now = work.seeking.value_or(work.session.timeline().now());
    if (code == key::period) work.seek(now + 1);
    if (code == key::comma) work.seek(now - 1);
    if (code >= key::digit(1) && code <= key::digit(3))
        work.spawn(context, static_cast<sandbox::BodyPreset>(code - key::digit(1)));
    if (code != key::equals && code != key::minus) return;
    work.camera.magnify(work.stage.centre(), code == key::equals ? 1.25f : 0.8f);
    work.camera_fits = false;
}

void once(Context& context, Workspace& work, const Layout& layout, KeyCode code) {
    if (code == key::space) work.paused = !work.paused;
    if (code == key::letter('x')) work.speed = (work.speed + 1) % speeds.size();
    if (code == key::digit(10)) work.camera_fits = true;
    if (code == key::letter('q')) work.panel_open = !layout.panel;
    if (code == key::erase || code == key::backspace) work.erase_selection(context);
    if (code == key::f1) context.ask(ShowHelp{"sandbox"});
    for (const ToolInfo& tool : tools) {
        if (code == key::letter(tool.key)) work.tool = tool.tool;
    }
}

/// One press backs out of one thing: the tool and the selection, and only then the screen.
void back_out(Context& context, Workspace& work) {
    if (work.tool == Tool::grab && work.selection.empty()) return context.ask_instead(ShowGallery{});
    work.tool = Tool::grab;
    work.selection = {};
}

}  // namespace

void follow_shortcuts(Context& context, Workspace& work, const Layout& layout) {
    const Controls& controls = context.controls;
    if (context.typing) return;
    if (controls.pressed(Action::back)) return back_out(context, work);
    if (controls.pressed(Action::restart)) return work.reset();
    if (controls.pressed(Action::pause)) {
        work.paused = !work.paused;
        return;
    }
    for (const DeviceEvent& event : controls.events()) {
        const auto* press = std::get_if<KeyEvent>(&event);
        if (press == nullptr || !press->down || press->alt) continue;
        if (press->control) {
            with_control(context, work, *press);
            continue;
        }
        while_held(context, work, press->key);
        if (!press->repeat) once(context, work, layout, press->key);
    }
}

}  // namespace carom::ui::scene_editor
