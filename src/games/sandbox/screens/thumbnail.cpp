// Still pictures of scenes that are in no world.

#include "games/sandbox/screens/thumbnail.hpp"

#include <vector>

#include "games/sandbox/rules/view.hpp"
#include "games/sandbox/screens/gear_picture.hpp"
#include "games/sandbox/screens/goal_picture.hpp"
#include "games/sandbox/screens/picture.hpp"

namespace carom::ui::scene_editor {

void Painter::assembly(const scene::Assembly& parts) const {
    const std::vector<scene::SceneBody>& bodies = parts.bodies;
    const auto pose = [&](std::size_t i) {
        return scene::frame_at(bodies[i].definition.position, bodies[i].definition.angle);
    };
    const auto colour = [&](std::size_t i) {
        return colour_of(bodies[i].look, bodies[i].definition.type, i + 1);
    };
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const BodyDef& each = bodies[i].definition;
        if (bodies.size() < 40 && each.type != BodyType::fixed) body(each, pose(i), colour(i), Pass::glow);
        body(each, pose(i), colour(i), Pass::solid);
    }
    const auto wheel = [&](std::size_t i) { return GearWheel{i, bodies[i].definition, pose(i), colour(i)}; };
    std::vector<GearPair> gears;
    for (const scene::SceneJoint& each : parts.joints) {
        const auto* gear = std::get_if<Gear>(&each.definition.kind);
        if (gear != nullptr && each.a) gears.push_back({wheel(*each.a), wheel(each.b), gear->ratio});
    }
    draw_gears(list_, camera_, pen_, gears);
    for (const scene::SceneJoint& each : parts.joints)
        joint(each.definition, each.look, each.a ? pose(*each.a) : scene::frame_at(), pose(each.b));
    for (std::size_t i = 0; i < bodies.size(); ++i) fluids(bodies[i].definition, pose(i), bodies[i].look);
}

void draw_thumbnail(Context& context, const sandbox::Scene& scene, const Aabb& box) {
    const Camera camera = Camera::fitting(arena_of(scene), box);
    context.list.fill(box, Colour::of(0x0d0e26), Colour::of(0x141538));
    if (const auto& puzzle = scene.presentation.puzzle) {
        for (const sandbox::Goal& goal : puzzle->goals) {
            const scene::SceneBody& body = scene.parts.bodies.at(goal.body - 1);
            draw_goal(context, camera, goal, colour_of(body.look, body.definition.type, goal.body), {});
        }
    }
    Painter(context.list, camera, 1.0f).assembly(scene.parts);
}

}  // namespace carom::ui::scene_editor
