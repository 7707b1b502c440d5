#include "games/sandbox/screens/stage.hpp"

#include "games/sandbox/screens/gear_picture.hpp"
#include "games/sandbox/screens/picture.hpp"

namespace carom::ui::scene_editor {
namespace {

using sandbox::View;
using scene::Piece;

/// A glow covers many times its body's pixels, which a software rasteriser cannot afford for a crowd.
constexpr std::size_t most_glowing = 130;
/// More arrows than this only hide the scene.
constexpr std::size_t most_arrows = 1500;
constexpr float longest_arrow = 120.0f;

/// Returns the bodies that have a fluid, which spares a crowd one more reading of every definition.
std::vector<const Piece*> draw_bodies(const Painter& painter, const Workspace& work, Pass pass) {
    std::vector<const Piece*> with_fluid;
    for (const Piece& piece : work.view().pieces) {
        const BodyState pose = work.pose_of(piece.id);
        if (pass == Pass::glow && piece.look.locked) continue;
        const BodyDef body = *work.view().world.definition(piece.id);
        if (pass == Pass::glow && pose.type == BodyType::fixed && body.shapes.size() > 1) continue;
        painter.body(body, pose, colour_of(piece.look, pose.type, piece.id.index), pass);
        if (std::ranges::any_of(body.shapes, scene::is_fluid)) with_fluid.push_back(&piece);
    }
    return with_fluid;
}

std::vector<GearPair> gears_of(const Workspace& work) {
    const View& view = work.view();
    const auto wheel = [&](BodyId id) {
        const BodyState pose = work.pose_of(id);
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

void draw_joints(Context& context, const Painter& painter, const Workspace& work) {
    const World& world = work.view().world;
    draw_gears(context.list, work.camera, stage_pen, gears_of(work));
    for (const scene::Link& link : work.view().links) {
        const JointDef joint = *world.definition(link.id);
        const BodyState a = work.pose_of(joint.a);
        const BodyState b = work.pose_of(joint.b);
        if (std::ranges::count(work.selection.joints, link.id) > 0) painter.joint_highlight(joint, a, b);
        painter.joint(joint, link.look, a, b, strain_of(world, link.id, joint));
    }
}

/// The last seconds of a body's path, fading with age.
void draw_tracer(Context& context, const Workspace& work, const Piece& piece, int stride) {
    constexpr int trail_ticks = 5 * sandbox::Game::ticks_per_second;
    const auto& readings = work.session.readings();
    const int now = work.session.timeline().now() - readings.front().moment;
    const BodyState pose = work.pose_of(piece.id);
    const Colour colour = colour_of(piece.look, pose.type, piece.id.index).lighter(0.1f);
    Vec2 last = work.camera.to_screen(pose.centre);
    for (int i = now - 1; i >= std::max(0, now - trail_ticks) && !readings[i + 1].cut; --i) {
        if (readings[i].moment % stride != 0) continue;
        const auto found = std::ranges::find(readings[i].traced, piece.id, &sandbox::BodyReading::body);
        if (found == readings[i].traced.end()) return;
        const Vec2 next = work.camera.to_screen(found->centre);
        if (length(next - last) < 2.0f) continue;
        // Opaque, since translucent pieces would show a bead wherever two overlap.
        const float age = static_cast<float>(now - i) / trail_ticks;
        context.list.line(last, next, mix(2.4f, 0.8f, age),
                          {colour.toward(Colour::of(0x101130), mix(0.15f, 1.0f, age))});
        last = next;
    }
}

void draw_tracers(Context& context, const Workspace& work) {
    const std::vector<Piece>& pieces = work.view().pieces;
    const auto count = std::ranges::count_if(pieces, [](const Piece& piece) { return piece.look.tracer; });
    for (const Piece& piece : pieces) {
        if (piece.look.tracer) draw_tracer(context, work, piece, count > 8 ? 3 : 1);
    }
}

Vec2 capped(Vec2 arrow) {
    return length(arrow) > longest_arrow ? normalized(arrow) * longest_arrow : arrow;
}

/// An arrow reaches where its body would be in a fifth of a second.
void draw_velocities(const Painter& painter, const Workspace& work) {
    const std::vector<Piece>& pieces = work.view().pieces;
    for (std::size_t i = 0; i < pieces.size(); i += pieces.size() / most_arrows + 1) {
        const BodyState pose = work.pose_of(pieces[i].id);
        painter.arrow(pose.centre, capped(pose.velocity * (0.2f * work.camera.zoom)), theme::ink);
    }
}

/// Weights, and the pushes and pulls of contacts and joints, all to one scale.
/// That is set by the bodies that hold most of the mass, so that a few poured marbles do not change it.
void draw_forces(const Painter& painter, const Workspace& work, const std::vector<ContactPoint>& contacts) {
    const View& view = work.view();
    double mass = 0.0;
    double squares = 0.0;
    for (const Piece& piece : view.pieces) {
        const double own = view.frame_of(piece.id).mass;
        mass += own;
        squares += own * own;
    }
    if (mass == 0.0) return;
    const auto typical_mass = static_cast<float>(squares / mass);
    const float scale = (view.pieces.size() > 60 ? 10.0f : 32.0f) / (typical_mass * 9.8f);

    std::size_t drawn = 0;
    const auto push = [&](BodyId body, Vec2 point, Vec2 force, Colour colour) {
        if (view.frame_of(body).mass > 0.0f && ++drawn <= most_arrows)
            painter.arrow(point, capped(force * scale), colour);
    };
    for (const Piece& piece : view.pieces) {
        const BodyState pose = work.pose_of(piece.id);
        push(piece.id, pose.centre, view.world.definition().gravity * (pose.mass * piece.gravity_scale),
             theme::red.lighter(0.35f));
    }
    for (const ContactPoint& contact : contacts) {
        push(contact.b.body, contact.point, contact.force, theme::amber.lighter(0.35f));
        push(contact.a.body, contact.point, -contact.force, theme::amber.lighter(0.35f));
    }
    for (const JointId id : view.world.joints()) {
        const JointDef joint = *view.world.definition(id);
        const JointState state = *view.world.state(id);
        push(joint.b, work.pose_of(joint.b).to_world(joint.anchor_b), state.force, theme::blue.lighter(0.5f));
        push(joint.a, work.pose_of(joint.a).to_world(joint.anchor_a), -state.force,
             theme::blue.lighter(0.5f));
    }
}

void draw_aids(Context& context, const Painter& painter, const Workspace& work) {
    const sandbox::Aids& aids = work.presentation.aids;
    if (aids.velocities) draw_velocities(painter, work);
    if (!aids.forces && !aids.contacts) return;
    const std::vector<ContactPoint> contacts = work.view().world.contacts();
    if (aids.forces) draw_forces(painter, work, contacts);
    if (!aids.contacts) return;
    const bool few = contacts.size() < 300;
    for (const ContactPoint& contact : contacts) {
        const Vec2 point = work.camera.to_screen(contact.point);
        const Vec2 along = Camera::mirrored(perpendicular(contact.normal)) * 6.0f;
        if (few) context.list.line(point - along, point + along, 1.4f, {theme::ink});
        context.list.circle(point, few ? 3.0f : 1.5f, {theme::ink});
    }
}

void draw_grip(Context& context, const Workspace& work) {
    const JointDef grip = *work.view().world.definition(*work.view().grip);
    const Vec2 held = work.camera.to_screen(work.pose_of(grip.b).to_world(grip.anchor_b));
    const Vec2 target = work.camera.to_screen(grip.anchor_a);
    context.list.dashed_line(held, target, 2.0f, 6.0f, 0.0f, {theme::ink});
    context.list.circle(held, 3.5f, {theme::ink});
    context.list.circle(target, 9.0f, {.colour = theme::ink, .outline = 2.0f});
}

}  // namespace

void draw_scene(Context& context, const Workspace& work) {
    const View& view = work.view();
    const float ticks = static_cast<float>(work.session.timeline().now()) + work.blend;
    const Painter painter(context.list, work.camera, stage_pen, ticks / sandbox::Game::ticks_per_second);
    painter.arena(view.arena);
    draw_tracers(context, work);
    if (view.pieces.size() <= most_glowing) draw_bodies(painter, work, Pass::glow);
    const std::vector<const Piece*> with_fluid = draw_bodies(painter, work, Pass::solid);
    for (const BodyId body : work.selection.bodies) {
        if (const auto shown = view.world.definition(body))
            painter.body(*shown, work.pose_of(body), theme::ink, Pass::highlight);
    }
    draw_joints(context, painter, work);
    for (const Piece* piece : with_fluid)
        painter.fluids(*view.world.definition(piece->id), work.pose_of(piece->id), piece->look);
    draw_aids(context, painter, work);
    if (view.grip) draw_grip(context, work);
    work.particles.draw(context.list);
}

void show_breaks(Context& context, Workspace& work, const sandbox::Events& events) {
    bool sounded = false;
    for (const sandbox::Event& event : events) {
        const auto* snapped = std::get_if<sandbox::Snapped>(&event);
        if (snapped == nullptr) continue;
        const Vec2 place = work.camera.to_screen(snapped->point);
        if (!work.stage.contains(place)) continue;
        work.particles.sparks(Aabb::around(place, {3, 3}), theme::amber, 14, 240.0f);
        work.particles.ring(place, 30.0f, theme::amber, 0.25f);
        // Joints that go together are one crack, and not a sum of them.
        if (std::exchange(sounded, true)) continue;
        context.host.play({.wave = sound::Wave::noise,
                           .hertz = 4200,
                           .seconds = 0.09f,
                           .gain = 0.2f,
                           .glide = 0.2f,
                           .pan = (place.x - work.stage.centre().x) / work.stage.size().x});
    }
}

}  // namespace carom::ui::scene_editor
