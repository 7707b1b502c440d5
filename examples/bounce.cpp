// Drops a ball and prints each bounce.

#include <cstdio>

#include <carom/world.hpp>

int main() {
    using namespace carom;
    World world;
    if (!world.create(BodyDef{.type = BodyType::fixed, .shapes = {{.geometry = Segment{{-10, 0}, {10, 0}}}}}))
        return 1;
    const Result<BodyId> ball = world.create(BodyDef{
        .position = {0, 5.5f}, .shapes = {{.geometry = Circle{0.5f}, .material = {.restitution = 0.5f}}}});
    if (!ball) {
        std::fprintf(stderr, "%s\n", ball.error().message().c_str());
        return 1;
    }

    while (world.state(*ball)->awake) {
        world.step();
        for (const TouchEvent& event : world.events()) {
            if (event.kind == TouchKind::contact_began) std::printf("hit at %.2f m/s\n", event.speed);
        }
    }
    std::printf("asleep at height %.2f\n", world.state(*ball)->position.y);
}
