#include "games/sandbox/screens/thumbnail.hpp"

#include <vector>

#include "games/sandbox/rules/view.hpp"
#include "games/sandbox/screens/gear_picture.hpp"
#include "games/sandbox/screens/picture.hpp"

namespace carom::ui::scene_editor {

void draw_thumbnail(draw::DrawList& list, const sandbox::Scene& scene, const Aabb& box) {
    constexpr float pen = 1.0f;
    const std::vector<scene::SceneBody>& bodies = scene.parts.bodies;
    const Camera camera = Camera::fitting(arena_of(scene), box);
    const Painter painter(list, camera, pen);
    const auto pose = [&](std::size_t i) {
        return scene::frame_at(bodies[i].definition.position, bodies[i].definition.angle);
    };
    const auto colour = [&](std::size_t i) {
        return colour_of(bodies[i].look, bodies[i].definition.type, i + 1);
    };
    list.fill(box, Colour::of(0x0d0e26), Colour::of(0x141538));
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const BodyDef& body = bodies[i].definition;
        if (bodies.size() < 40 && body.type != BodyType::fixed)
            painter.body(body, pose(i), colour(i), Pass::glow);
        painter.body(body, pose(i), colour(i), Pass::solid);
    }
    const auto wheel = [&](std::size_t i) { return GearWheel{i, bodies[i].definition, pose(i), colour(i)}; };
    std::vector<GearPair> gears;
    for (const scene::SceneJoint& joint : scene.parts.joints) {
        const auto* gear = std::get_if<Gear>(&joint.definition.kind);
        if (gear != nullptr && joint.a) gears.push_back({wheel(*joint.a), wheel(joint.b), gear->ratio});
    }
    draw_gears(list, camera, pen, gears);
    for (const scene::SceneJoint& joint : scene.parts.joints)
        painter.joint(joint.definition, joint.look, joint.a ? pose(*joint.a) : scene::frame_at(),
                      pose(joint.b));
    for (std::size_t i = 0; i < bodies.size(); ++i)
        painter.fluids(bodies[i].definition, pose(i), bodies[i].look);
}

}  // namespace carom::ui::scene_editor
