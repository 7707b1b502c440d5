#include "scene_editor/camera.hpp"

#include <algorithm>

namespace carom::ui::scene_editor {
namespace {

constexpr float least_zoom = 1.0e-4f;
constexpr float most_zoom = 2.0e4f;

}  // namespace

Camera Camera::fitting(const Aabb& world, const Aabb& box) {
    const Vec2 size = world.grown(0.04f * std::min(world.size().x, world.size().y)).size();
    const float zoom =
        std::clamp(std::min(box.size().x / size.x, box.size().y / size.y), least_zoom, most_zoom);
    return {box.centre() - mirrored(world.centre()) * zoom, zoom};
}

void Camera::magnify(Vec2 about, float factor) {
    const Vec2 held = to_world(about);
    zoom = std::clamp(zoom * factor, least_zoom, most_zoom);
    origin = about - mirrored(held) * zoom;
}

Aabb Camera::spanning(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

}  // namespace carom::ui::scene_editor
