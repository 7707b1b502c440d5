// A pool table seen from above: a break, on cloth that slows the balls, with sensors for pockets.

#include <cstdint>
#include <cstdio>
#include <vector>

#include <carom/world.hpp>

using namespace carom;

constexpr float radius = 0.0286f;
constexpr Vec2 half_table{1.27f, 0.635f};

BodyDef table() {
    BodyDef body{.type = BodyType::fixed};
    const Material cushion{.friction = 0.2f, .restitution = 0.8f, .restitution_mixing = Mixing::minimum};
    const auto [x, y] = half_table;
    for (const float side : {-1.0f, 1.0f}) {
        body.shapes.push_back({.geometry = Segment{{-x, side * y}, {x, side * y}}, .material = cushion});
        body.shapes.push_back({.geometry = Segment{{side * x, -y}, {side * x, y}}, .material = cushion});
        for (const float along : {-x, 0.0f, x})
            body.shapes.push_back(
                {.geometry = Circle{2 * radius}, .offset = {along, side * y}, .sensor = true});
    }
    return body;
}

BodyDef ball(std::uint64_t number, Vec2 position) {
    return {.position = position,
            .shapes = {{.geometry = Circle{radius}, .material = {.friction = 0.05f, .restitution = 0.95f}}},
            .mass = 0.17f,
            .floor_friction = 0.2f,
            .user_data = number};
}

int main() {
    World world;
    const Result<BodyId> cue = world.create(ball(0, {-0.635f, 0.01f}));
    if (!cue || !world.redefine(WorldDef{.gravity = {}}) || !world.create(table())) return 1;
    std::uint64_t number = 0;
    for (int row = 0; row < 5; ++row) {
        for (int place = -row; place <= row; place += 2) {
            const Vec2 offset{1.7321f * static_cast<float>(row), static_cast<float>(place)};
            if (!world.create(ball(++number, Vec2{0.635f, 0} + offset * (1.005f * radius)))) return 1;
        }
    }

    if (!world.apply_impulse(*cue, {1.7f, 0})) return 1;
    while (world.impacts().empty()) world.step();
    std::printf("broke with %.1f N s\n", length(world.impacts().front().impulse));

    for (bool moving = true; moving;) {
        world.step();
        // Destroying a body ends the life of the events, so they are read first.
        std::vector<BodyId> potted;
        for (const TouchEvent& event : world.events()) {
            if (event.kind == TouchKind::sensor_entered) potted.push_back(event.b.body);
        }
        for (const BodyId body : potted) {
            std::printf("ball %d is down\n", static_cast<int>(world.state(body)->user_data));
            if (!world.destroy(body)) return 1;
        }
        moving = false;
        for (const BodyId body : world.bodies()) moving = moving || world.state(body)->awake;
    }
    std::printf("%zu balls lie still\n", world.bodies().size() - 1);
}
