// A copy of a world is a snapshot: going back to it and on again repeats every bit, on any number of threads.

#include <cstdio>

#include <carom/world.hpp>

int main() {
    using namespace carom;
    World world;
    if (!world.create(
            BodyDef{.type = BodyType::fixed, .position = {0, -1}, .shapes = {{.geometry = Box{{40, 2}}}}}))
        return 1;
    for (int i = 0; i < 10; ++i) {
        if (!world.create(BodyDef{.position = {0, 0.5f + static_cast<float>(i)},
                                  .shapes = {{.geometry = Box{{1, 1}}}}}))
            return 1;
    }
    const BodyId struck = world.shapes_at({0, 3.5f}).front().body;
    if (!world.apply_impulse(struck, {8, 0})) return 1;
    const auto topple = [&] {
        for (int step = 0; step < 120; ++step) world.step();
        return world.hash();
    };

    const World snapshot = world;
    const std::uint64_t first = topple();
    world = snapshot;
    if (!world.set_threads(2)) return 1;
    std::puts(topple() == first ? "the same again" : "different");
}
