#include "games/sandbox/screens/stage.hpp"

#include "games/sandbox/rules/game.hpp"
#include "games/sandbox/screens/gear_picture.hpp"

namespace carom::ui::scene_editor {
namespace {

using sandbox::View;
using scene::Piece;

/// A glow covers many times its body's pixels, which a software rasteriser cannot afford for a crowd.
constexpr std::size_t most_glowing = 130;

/// Returns the bodies that have a fluid, which spares a crowd one more reading of every definition.
std::vector<const Piece*> draw_bodies(const Painter& painter, const Shot& shot, Pass pass) {
    std::vector<const Piece*> with_fluid;
    for (const Piece& piece : shot.view.pieces) {
        const BodyState pose = shot.pose_of(piece.id);
        if (pass == Pass::glow && piece.look.locked) continue;
        const BodyDef body = *shot.view.world.definition(piece.id);
        if (pass == Pass::glow && pose.type == BodyType::fixed && body.shapes.size() > 1) continue;
        painter.body(body, pose, colour_of(piece.look, pose.type, piece.id.index), pass);
        if (std::ranges::any_of(body.shapes, scene::is_fluid)) with_fluid.push_back(&piece);
    }
    return with_fluid;
}

std::vector<GearPair> gears_of(const Shot& shot) {
    const View& view = shot.view;
    const auto wheel = [&](BodyId id) {
        const BodyState pose = shot.pose_of(id);
        return GearWheel{id.index, *view.world.definition(id), pose,
                         colour_of(view.find(id)->look, pose.type, id.index)};
    };
    std::vector<GearPair> gears;
    for (const scene::Link& link : view.links) {
        const JointDef joint = *view.world.definition(link.id);
        const auto* gear = std::get_if<Gear>(&joint.kind);
        if (gear != nullptr && joint.a != BodyId{})
            gears.push_back({wheel(joint.a), wheel(joint.b), gear->ratio});
    }
    return gears;
}

/// The share of its breaking load that a joint bears; 0 if it cannot break.
float strain_of(const World& world, JointId id, const JointDef& joint) {
    if (!joint.break_force && !joint.break_torque) return 0.0f;
    const JointState state = *world.state(id);
    const auto share = [](float load, std::optional<float> most) {
        return most > 0.0f ? std::min(load / *most, 1.0f) : 0.0f;
    };
    return std::max(share(length(state.force), joint.break_force),
                    share(std::abs(state.torque), joint.break_torque));
}

void draw_joints(const Painter& painter, const Shot& shot, const scene::Selection& selection) {
    const World& world = shot.view.world;
    draw_gears(shot.list, shot.camera, stage_pen, gears_of(shot));
    for (const scene::Link& link : shot.view.links) {
        const JointDef joint = *world.definition(link.id);
        const BodyState a = shot.pose_of(joint.a);
        const BodyState b = shot.pose_of(joint.b);
        if (std::ranges::count(selection.joints, link.id) > 0) painter.joint_highlight(joint, a, b);
        painter.joint(joint, link.look, a, b, strain_of(world, link.id, joint));
    }
}

void draw_grip(const Shot& shot) {
    const JointDef grip = *shot.view.world.definition(*shot.view.grip);
    const Vec2 held = shot.camera.to_screen(shot.pose_of(grip.b).to_world(grip.anchor_b));
    const Vec2 target = shot.camera.to_screen(grip.anchor_a);
    shot.list.dashed_line(held, target, 2.0f, 6.0f, 0.0f, {theme::ink});
    shot.list.circle(held, 3.5f, {theme::ink});
    shot.list.circle(target, 9.0f, {.colour = theme::ink, .outline = 2.0f});
}

}  // namespace

Painter Shot::painter() const {
    return {list, camera, stage_pen,
            (static_cast<float>(tick) + poses.blend) / sandbox::Game::ticks_per_second};
}

void draw_parts(const Shot& shot, const scene::Selection& selection) {
    const View& view = shot.view;
    const Painter painter = shot.painter();
    if (view.pieces.size() <= most_glowing) draw_bodies(painter, shot, Pass::glow);
    const std::vector<const Piece*> with_fluid = draw_bodies(painter, shot, Pass::solid);
    for (const BodyId body : selection.bodies) {
        if (const auto shown = view.world.definition(body))
            painter.body(*shown, shot.pose_of(body), theme::ink, Pass::highlight);
    }
    draw_joints(painter, shot, selection);
    for (const Piece* piece : with_fluid)
        painter.fluids(*view.world.definition(piece->id), shot.pose_of(piece->id), piece->look);
    if (view.grip) draw_grip(shot);
}

/// Heavier bodies sound lower, and faster ones louder.
void Echoes::sound(Context& context, const Surface& surface, const View& view, const sandbox::Bumped& bump) {
    const float speed = bump.speed / view.arena.size().y;
    const Vec2 place = surface.camera.to_screen(bump.point);
    if (seconds_to_sound_ > 0.0f || speed < 0.08f || !surface.stage.contains(place)) return;
    seconds_to_sound_ = view.pieces.size() > 100 ? 0.13f : 0.05f;
    const int note = std::clamp(static_cast<int>(4.0f - std::log2(std::max(bump.mass, 1e-4f))), 0, 11);
    context.host.play({.wave = sound::Wave::bell,
                       .hertz = sound::scale_pitch(196.0f, note),
                       .seconds = 0.07f,
                       .gain = std::min(0.03f + 0.12f * speed, 0.16f),
                       .pan = (place.x - surface.stage.centre().x) / surface.stage.size().x});
}

void Echoes::follow(Context& context, Surface& surface, const View& view, const sandbox::Events& events) {
    bool sounded = false;
    for (const sandbox::Event& event : events) {
        if (const auto* bump = std::get_if<sandbox::Bumped>(&event)) sound(context, surface, view, *bump);
        const auto* snapped = std::get_if<sandbox::Snapped>(&event);
        if (snapped == nullptr) continue;
        const Vec2 place = surface.camera.to_screen(snapped->point);
        if (!surface.stage.contains(place)) continue;
        surface.particles.sparks(Aabb::around(place, {3, 3}), theme::amber, 14, 240.0f);
        surface.particles.ring(place, 30.0f, theme::amber, 0.25f);
        // Joints that go together are one crack, and not a sum of them.
        if (std::exchange(sounded, true)) continue;
        context.host.play({.wave = sound::Wave::noise,
                           .hertz = 4200,
                           .seconds = 0.09f,
                           .gain = 0.2f,
                           .glide = 0.2f,
                           .pan = (place.x - surface.stage.centre().x) / surface.stage.size().x});
    }
}

}  // namespace carom::ui::scene_editor
