#include "scene_editor/workbench.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "scene/building.hpp"
#include "scene/grid.hpp"

namespace carom::ui::scene_editor {

std::string Workbench::tool_name(const Context& context, Tool which) const {
    return context.tr(fmt::format("tool.{}", info_of(which).name));
}

scene::Selection Workbench::change(Context& context, const scene::Edit& edit) {
    begin_change();
    scene::Selection added = build(context, edit);
    announce(context, added);
    return added;
}

void Workbench::announce(Context& context, const scene::Selection& added) {
    if (added.empty()) return;
    if (added.bodies.empty()) {
        const JointDef joint = *model().world.definition(added.joints[0]);
        particles.ring(camera.to_screen(model().frame_of(joint.b).to_world(joint.anchor_b)), 44.0f,
                       theme::amber);
    } else {
        particles.ring(camera.to_screen(model().frame_of(added.bodies[0]).centre), 44.0f, accent_);
    }
    context.host.play(
        {.wave = sound::Wave::bell, .hertz = 520, .seconds = 0.1f, .gain = 0.14f, .glide = 1.6f});
}

void Workbench::select_all() {
    selection = {};
    for (const scene::Piece& piece : model().pieces) {
        if (!piece.look.locked) selection.bodies.push_back(piece.id);
    }
}

void Workbench::duplicate_selection(Context& context) {
    if (selection.bodies.empty()) return;
    const float width = bounds_of(extract(model(), selection.bodies)).size().x;
    const float side = pivot_of(model(), selection.bodies).x > arena().centre().x ? -1.0f : 1.0f;
    const Vec2 shift{side * std::min(grid > 0.0f ? width : width * 1.05f,
                                     scene::rounded_to(arena().size().x * 0.25f, grid)),
                     0.0f};
    selection = {change(context, duplicate(model(), selection.bodies, shift)).bodies};
}

void Workbench::erase_selection(Context& context) {
    if (!selection.empty()) change(context, scene::Erase{std::exchange(selection, {})});
}

}  // namespace carom::ui::scene_editor
