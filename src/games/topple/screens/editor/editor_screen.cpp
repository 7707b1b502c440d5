#include "games/topple/screens/editor/editor_screen.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "games/topple/screens/editor/help.hpp"
#include "games/topple/screens/editor/level_picture.hpp"
#include "games/topple/screens/editor/palette.hpp"
#include "games/topple/screens/editor/reports.hpp"
#include "games/topple/screens/editor/requests.hpp"
#include "scene_editor/chrome.hpp"
#include "scene_editor/tool_gesture.hpp"
#include "ui/stopwatch.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::level_editor {
namespace {

using scene_editor::Camera;
using scene_editor::Layout;

/// The whole field or, where a piece would then be too small to hit, the building site.
Camera camera_for(const Aabb& picture) {
    constexpr float least_zoom = 15;
    const Camera whole = Camera::fitting(topple::field, picture);
    const Aabb site{{topple::field.min.x, topple::down_line - 0.5f}, topple::field.max};
    return whole.zoom >= least_zoom ? whole : Camera::fitting(site, picture);
}

}  // namespace

EditorScreen::EditorScreen(io::Store& store, const topple::LevelDocument& document)
    : work_(store, document), findings_(document.level) {}

void EditorScreen::suspend(Context& context) {
    input_.cancel(context);
    work_.keeper.suspend(work_.level());
}

void EditorScreen::back_out(Context& context) {
    if (input_.gesture) return input_.cancel(context);
    if (std::exchange(work_.palette_open, false)) return;
    if (judging_) return judging_.reset();
    if (std::exchange(work_.selection, {}).empty()) context.ask(Back{});
}

void EditorScreen::follow_keys(Context& context) {
    const Controls& controls = context.controls;
    if (controls.pressed(Action::back)) return back_out(context);
    scene_editor::follow_editing_keys(context, work_);
    const int count = static_cast<int>(topple::materials.size());
    for (int i = 0; i < count; ++i) {
        const bool is_next =
            controls.pressed(PadButton::north) && (static_cast<int>(work_.material) + 1) % count == i;
        if (is_next || controls.pressed(KeyEvent{key::digit(i + 1)}))
            return work_.choose_material(context, static_cast<topple::Material>(i));
    }
    if (controls.pressed(PadButton::west)) work_.undo();
}

void EditorScreen::follow_level(Context& context) {
    if (std::exchange(generation_, work_.generation()) != work_.generation() && input_.gesture)
        input_.cancel(context);
    if (std::exchange(revision_, work_.revision()) == work_.revision()) return;
    findings_ = Findings(work_.level());
    judging_.reset();
    effect_seconds_ = 1.0f;
}

void EditorScreen::simulate(Context& context) {
    // About a third of a frame, which leaves the picture and the pointer their time.
    constexpr float budget_milliseconds = 6;
    constexpr int ticks_between_looks = 2;
    const auto is_busy = [&] { return findings_.is_checking() || (judging_ && !judging_->is_finished()); };
    if (input_.gesture || !is_busy()) return;
    context.wanted.animating = true;
    const Stopwatch watch;
    do {
        if (findings_.is_checking()) {
            findings_.advance(ticks_between_looks);
        } else {
            judging_->advance(ticks_between_looks);
        }
    } while (is_busy() && watch.milliseconds() < budget_milliseconds);
}

bool EditorScreen::is_playable(Context& context) const {
    const std::optional<Message> obstacle = obstacle_of(work_.level());
    if (obstacle) context.toasts.tell(context.tr.words(*obstacle));
    return !obstacle;
}

void EditorScreen::draw_stage(Context& context, const Layout& layout, bool hovered) {
    draw::Layer layer(context.list);
    layer.clip(layout.stage);
    const topple::Level& level = work_.level();
    draw_site(context, work_.camera, level, work_.grid);
    name_down_line(context, work_.camera, layout.picture);
    draw_parts(context, work_.camera, level);
    mark_faults(context, work_.camera, level, findings_.outside(), theme::amber);
    mark_faults(context, work_.camera, level, findings_.unsteady(), theme::red);
    mark_selection(context, work_.camera, level, work_.selected_pieces(), work_.selected_joint());
    work_.particles.draw(context.list);
    if (input_.gesture) {
        input_.gesture->draw(context);
    } else if (hovered && work_.is_drawing() && !work_.palette_open) {
        // What a click would make here.
        draw::Layer ghost(context.list);
        ghost.fade(0.6f);
        scene_editor::ToolGesture(context, work_, work_.tool, context.pointer(), scene_editor::mouse_reach)
            .draw(context);
    }
    draw_status(context, work_, findings_, layout);
    if (judging_) draw_judging(context, *judging_, layout);
    if (!work_.palette_open) scene_editor::fit_button(context, work_, layout);
}

void EditorScreen::top_bar(Context& context, const Layout& layout) {
    const Catalogue& tr = context.tr;
    constexpr float side = theme::target;
    Aabb bar = centred(layout.top, {layout.top.size().x - 8, side});
    // A button keeps its key where there is no room for it.
    const float link = layout.is_wide() ? side : 0.0f;
    const float help = layout.top.size().x > 370.0f ? side : 0.0f;
    Aabb files = cut_right(bar, 4 * side + link + help);
    const auto next = [&](float width, std::string_view label, Button spec) {
        spec.label = tr(label);
        if (!spec.accent) spec.accent = theme::ink;
        return button(context, cut_left(files, width), spec).activated;
    };
    if (button(context, cut_left(bar, side),
               {.label = tr("button.back"), .icon = "back", .accent = theme::ink}))
        context.ask(Back{});
    scene_editor::undo_buttons(context, work_, cut_left(files, 2 * side));
    const Vec2 save_corner = files.min + Vec2{side - 9, 10};
    if (next(side, "topple_editor.save", {.icon = "save", .shortcut = with_control('s')}))
        work_.keeper.save(context, work_.level());
    if (work_.keeper.has_unsaved(work_.level())) context.list.circle(save_corner, 4, {editor_accent});
    if (next(link, "share.copy_link", {.icon = "chain"})) copy_level_link(context, work_.level());
    if (next(help, "menu.help", {.icon = "help", .shortcut = {key::f1}}))
        context.ask(ShowTopic{editor_help()});
    if (next(side, "topple_editor.panel",
             {.icon = "settings",
              .accent = editor_accent,
              .on = layout.panel.has_value(),
              .shortcut = {key::letter('q')}}))
        work_.panel_open = !layout.panel;
    scene_editor::draw_title(context, layout, bar, tr(work_.level().title));
}

/// All the materials where the bar has room for them, and otherwise one button that lays them over the stage.
void EditorScreen::palette(Context& context, Aabb bar, const Aabb& stage) {
    constexpr std::size_t count = topple::materials.size();
    std::optional<topple::Material> chosen;
    if (bar.size().x >= count * theme::target) {
        work_.palette_open = false;
        chosen = material_grid(context, cut_left(bar, std::min(bar.size().x, count * 52.0f)), count,
                               work_.material);
    } else {
        const Aabb box = cut_left(bar, std::min(bar.size().x, 150.0f));
        const std::string name = material_name(context, work_.material);
        if (button(context, box,
                   {.label = context.tr("topple_editor.material", name),
                    .accent = editor_accent,
                    .look = Button::Look::filled,
                    .on = work_.palette_open,
                    .id = "material"}))
            work_.palette_open = !work_.palette_open;
        draw_sample(context, work_.material, {box.min.x + 23, box.centre().y}, 22);
        context.text.line(name, {box.min.x + 40, box.centre().y},
                          {.size = 16, .colour = theme::ink, .max_width = box.size().x - 46});
    }
    if (work_.palette_open) {
        Aabb room = stage.grown(-4);
        room = cut_left(room, std::min(room.size().x, 382.0f));
        const Aabb card = cut_bottom(room, 132);
        draw_plate(context, card, editor_accent, 0.35f);
        chosen = material_grid(context, card.grown(-4), 5, work_.material);
    }
    if (chosen) work_.choose_material(context, *chosen);
}

void EditorScreen::bottom_bar(Context& context, const Layout& layout) {
    const Catalogue& tr = context.tr;
    constexpr float side = theme::target;
    Aabb bar = centred(layout.transport, {layout.transport.size().x - 8, side});
    const bool roomy = bar.size().x > 860;
    const Aabb test = cut_right(bar, roomy ? 140 : 106);
    const Aabb pilots = cut_right(bar, roomy ? 140 : side);
    const Aabb grid = cut_right(bar, roomy ? 110 : side);
    palette(context, bar, layout.stage);
    const auto toggle = [&](const Aabb& box, std::string_view label, const char* icon, char letter, bool on) {
        return button(context, box,
                      {.label = tr(label),
                       .icon = icon,
                       .accent = theme::blue,
                       .text = roomy ? tr(label) : "",
                       .on = on,
                       .shortcut = {key::letter(letter)}})
            .activated;
    };
    if (work_.grid > 0) last_pitch_ = work_.grid;
    if (toggle(grid, "topple_editor.grid", "snap_grid", 'g', work_.grid > 0))
        work_.grid = work_.grid > 0 ? 0 : last_pitch_;
    if (toggle(pilots, "topple_editor.pilots", "edit_pilots", 'a', judging_.has_value())) {
        if (judging_) {
            judging_.reset();
        } else if (is_playable(context)) {
            judging_.emplace(work_.level());
        }
    }
    const Button play{.label = tr("topple_editor.test_play"),
                      .icon = "play",
                      .accent = theme::green,
                      .look = Button::Look::outlined,
                      .text = tr(roomy ? "topple_editor.test_play" : "topple_editor.test"),
                      .shortcut = {key::letter('p')},
                      .pad = PadButton::start};
    if (button(context, test, play) && is_playable(context)) context.ask(PlayLevel{work_.level(), true});
}

void EditorScreen::frame(Context& context) {
    // On an upright phone the field needs the height, so the panel waits to be asked for.
    const auto panel_open =
        context.viewport.portrait() ? std::optional(work_.panel_open.value_or(false)) : work_.panel_open;
    const Layout layout(context.viewport, level_tools().size(), panel_open);
    work_.stage = layout.stage;
    if (work_.camera_fits) work_.camera = camera_for(layout.picture);
    if (context.controls.interrupted()) suspend(context);
    const Response stage = context.gui.add({.role = Role::canvas,
                                            .label = context.tr("topple_editor.stage"),
                                            .detail = context.tr.words(findings_.fault().value_or(Message())),
                                            .box = layout.stage,
                                            .autofocus = true});
    cursor_.frame(context, layout.stage, stage.focused, false);
    follow_keys(context);
    follow_level(context);
    input_.frame(context, work_);
    follow_level(context);
    simulate(context);
    work_.particles.advance(context.seconds);
    effect_seconds_ = std::max(effect_seconds_ - context.seconds, 0.0f);
    if (effect_seconds_ > 0) context.wanted.animating = true;

    const bool by_mouse = !context.controls.pointer().touch && layout.picture.contains(context.pointer());
    draw_stage(context, layout, by_mouse || cursor_.shown());
    scene_editor::draw_chrome(context, layout);
    scene_editor::tool_bar(context, work_, layout, level_tools());
    bottom_bar(context, layout);
    top_bar(context, layout);
    if (layout.panel) panel_.frame(context, work_, *layout.panel);
    follow_level(context);
    cursor_.draw(context);
    work_.keeper.frame(context, work_.level());
}

}  // namespace carom::ui::level_editor
