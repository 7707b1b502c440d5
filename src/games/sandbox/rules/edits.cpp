// What each edit does to the game.

#include <algorithm>
#include <array>

#include "games/sandbox/rules/game.hpp"
#include "games/sandbox/rules/new_bodies.hpp"
#include "scene/building.hpp"

namespace carom::sandbox {
namespace {

bool is_vacant(const World& world, const Aabb& box) {
    return scene::without_fluids(world, world.shapes_in(box)).empty();
}

/// The sizes are those of a room 6 m high, and scale with a room that is not.
SceneBody stock_body(BodyPreset kind, float room_scale, const Dials& dials, Random& random) {
    if (kind == BodyPreset::platform) {
        const float half = random.between(0.5f, 1.0f) * room_scale;
        return new_body(scene::new_platform({-half, 0.0f}, {half, 0.0f}, 0.15f * room_scale), dials);
    }
    if (kind == BodyPreset::ball)
        return new_body(scene::new_ball({}, random.between(0.12f, 0.27f) * room_scale), dials);
    const float width = random.between(0.25f, 0.5f);
    const float height = random.between(0.25f, 0.5f);
    SceneBody box =
        new_body(scene::new_box(Aabb::around({}, Vec2{width, height} * (0.5f * room_scale))), dials);
    box.definition.angular_velocity = random.between(-4.0f, 4.0f);
    return box;
}

}  // namespace

/// A body that has no colour takes the next of the palette.
void Game::make(const Add& edit, Events& events) {
    if (view_.pieces.size() + edit.parts.bodies.size() > max_bodies ||
        view_.links.size() + edit.parts.joints.size() > max_joints) {
        return events.push_back(Full{});
    }
    const Result<Selection> result = make_edit(view_, edit);
    if (!accepted(result, events)) return;
    const Selection made = *result;
    for (std::size_t i = 0; i < made.bodies.size(); ++i) {
        std::optional<Rgb>& colour = view_.pieces[view_.pieces.size() - made.bodies.size() + i].look.colour;
        if (!colour && edit.parts.bodies[i].definition.type == BodyType::dynamic)
            colour = palette.at(colours_used_++ % palette.size());
    }
    events.push_back(Added{made});
}

void Game::make(const Spawn& edit, Events& events) {
    constexpr int most_tries = 40;
    const Vec2 size = edit.area.size();
    const float room_scale = std::min(size.x, size.y) / 6.0f;
    SceneBody body = stock_body(edit.kind, room_scale, view_.dials, random_);
    const Vec2 half = scene::bounds_of(body.definition).size() * 0.75f;
    // Bodies come from the top, and platforms go below them. With no free place, the last try stands.
    const Vec2 heights = edit.kind == BodyPreset::platform ? Vec2{0.15f, 0.7f} : Vec2{0.72f, 0.92f};
    for (int tries = 0; tries < most_tries; ++tries) {
        const float x = random_.between(edit.area.min.x + half.x, edit.area.max.x - half.x);
        const float y = edit.area.min.y + size.y * random_.between(heights.x, heights.y);
        body.definition.position = {x, y};
        if (is_vacant(view_.world, Aabb::around({x, y}, half))) break;
    }
    make(Add{{.bodies = {std::move(body)}}}, events);
}

void Game::make(const Pour& edit, Events& events) {
    constexpr int tries = 2;
    for (int i = 0; i < tries; ++i) {
        const float radius = edit.radius * random_.between(0.8f, 1.2f);
        const float x = random_.between(-4.0f, 4.0f);
        const float y = random_.between(-2.0f, 2.0f);
        const Vec2 centre = edit.point + Vec2{x, y} * edit.radius;
        if (!is_vacant(view_.world, Aabb::around(centre, {radius, radius}))) continue;
        SceneBody ball = new_body(scene::new_ball(centre, radius), view_.dials);
        ball.definition.velocity = Vec2{x, -25.0f} * edit.radius;
        make(Add{{.bodies = {std::move(ball)}}}, events);
    }
}

void Game::make(const Erase& edit, Events& events) {
    accepted(make_edit(view_, edit), events);
    if (view_.grip && !view_.world.state(*view_.grip)) view_.grip.reset();
}

void Game::make(const Move& edit, Events& events) {
    accepted(make_edit(view_, edit), events);
}

void Game::make(const Alter& edit, Events& events) {
    accepted(make_edit(view_, edit), events);
}

void Game::make(const Join& edit, Events& events) {
    const bool fresh = edit.replaces == JointId{};
    if (fresh && view_.links.size() >= max_joints) return events.push_back(Full{});
    const Result<Selection> made = make_edit(view_, edit);
    if (accepted(made, events) && fresh) events.push_back(Added{*made});
}

void Game::make(const SetDial& edit, Events& events) {
    World& world = view_.world;
    if (edit.dial == Dial::gravity) {
        WorldDef settings = world.definition();
        const Vec2 down = settings.gravity == Vec2{} ? Vec2{0.0f, -1.0f} : normalized(settings.gravity);
        settings.gravity = down * edit.value;
        accepted(world.redefine(settings), events);
        return;
    }
    if (!(edit.value >= 0.0f && edit.value <= (edit.dial == Dial::bounce ? 1.0f : max_magnitude)))
        return events.push_back(Refused{{"value", "is outside the slider's range"}});
    Dials& dials = view_.dials;
    (edit.dial == Dial::bounce     ? dials.bounce
     : edit.dial == Dial::friction ? dials.friction
                                   : dials.drag) = edit.value;
    for (const Piece& piece : view_.pieces) {
        BodyDef body = *world.definition(piece.id);
        follow_dial(body, edit.dial, dials);
        accepted(world.redefine(piece.id, body), events);
    }
}

void Game::make(const Grab& edit, Events& events) {
    make(Release{}, events);
    const std::optional<BodyState> body = view_.world.state(edit.body);
    if (!body || body->type != BodyType::dynamic) return;
    const Result<JointId> grip = view_.world.create(JointDef{
        .kind = Drag{}, .b = edit.body, .anchor_a = edit.point, .anchor_b = body->to_local(edit.point)});
    if (accepted(grip, events)) view_.grip = *grip;
}

void Game::make(const Pull& edit, Events& events) {
    if (!view_.grip) return;
    JointDef grip = *view_.world.definition(*view_.grip);
    grip.anchor_a = edit.target;
    accepted(view_.world.redefine(*view_.grip, grip), events);
}

void Game::make(const Release& /*edit*/, Events& /*events*/) {
    if (view_.grip) assert_accepted(view_.world.destroy(*view_.grip));
    view_.grip.reset();
}

void Game::make(const Steer& edit, Events& events) {
    view_.steering = std::clamp(edit.way, -1, 1);
    for (const Link& link : view_.links) {
        if (link.look.drive == 0.0f) continue;
        JointDef joint = *view_.world.definition(link.id);
        std::optional<Motor>* motor = motor_of(joint.kind);
        if (motor == nullptr || !*motor) continue;
        (*motor)->speed = link.look.drive * static_cast<float>(view_.steering);
        accepted(view_.world.redefine(link.id, joint), events);
    }
}

}  // namespace carom::sandbox
