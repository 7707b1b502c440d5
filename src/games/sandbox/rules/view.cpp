#include "games/sandbox/rules/view.hpp"

namespace carom::sandbox {

Scene scene_of(const View& view, const Presentation& presentation) {
    return {presentation, view.world.definition(), view.dials, extract(view, view.world.bodies())};
}

Aabb arena_of(const Scene& scene) {
    if (scene.presentation.view) return *scene.presentation.view;
    const Aabb bounds = bounds_of(scene.parts);
    return bounds.grown(0.1f * length(bounds.size()));
}

}  // namespace carom::sandbox
