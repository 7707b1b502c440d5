// A car on sprung wheels drives over a hill, smashes through a gate, and brakes when a cast finds a wall
// near.

#include <cstdio>
#include <vector>

#include <carom/world.hpp>

int main() {
    using namespace carom;
    World world;
    const Outline road{
        {{-5, 0}, {4, 0}, {8, 0.8f}, {10, 0.8f}, {14, 0}, {40, 0}, {40, 3}, {41, 3}, {41, -1}, {-5, -1}}};
    const BodyId ground = *world.create(BodyDef{.type = BodyType::fixed, .shapes = {{.geometry = road}}});
    // Nothing in category 2 shows in the cast below.
    const Filter unseen{.category = 2};
    const BodyId gate = *world.create(
        BodyDef{.position = {20, 1.2f}, .shapes = {{.geometry = Box{{0.1f, 1.2f}}, .filter = unseen}}});
    if (!world.create(JointDef{.kind = Weld{},
                               .a = ground,
                               .b = gate,
                               .anchor_a = {20, 1.8f},
                               .anchor_b = {0, 0.6f},
                               .break_torque = 2}))
        return 1;

    const BodyId car = *world.create(
        BodyDef{.position = {0, 0.9f}, .shapes = {{.geometry = Box{{3, 0.5f}}, .filter = unseen}}});
    std::vector<JointId> axles;
    for (const float x : {-1.0f, 1.0f}) {
        const BodyId wheel = *world.create(
            BodyDef{.position = {x, 0.4f}, .shapes = {{.geometry = Circle{0.4f}, .filter = unseen}}});
        const Wheel axle{.stiffness = 100,
                         .damping = 8,
                         .limit = Limit{-0.2f, 0.2f},
                         .motor = Motor{.speed = -10, .max_effort = 2}};
        axles.push_back(*world.create(JointDef{.kind = axle, .a = car, .b = wheel, .anchor_a = {x, -0.5f}}));
    }

    const auto sees_wall = [&] {
        const auto hit = *world.cast_shape({Box{{3, 0.5f}}, world.state(car)->position}, {5, 0}, 1);
        return hit && hit->normal.x < -0.9f;
    };
    while (!sees_wall()) {
        world.step();
        for (const BreakEvent& broken : world.broken_joints())
            std::printf("broke the gate at x = %.0f\n", broken.point.x);
    }
    std::printf("braking from %.1f m/s\n", world.state(car)->velocity.x);

    for (const JointId axle : axles) {
        if (!world.set_motor(axle, Motor{.speed = 0, .max_effort = 2})) return 1;
    }
    while (world.state(car)->awake) world.step();
    std::printf("stopped %.0f m from the wall, ", 38.5f - world.state(car)->position.x);
    std::printf("with the springs in by %.0f mm\n",
                500 * (world.state(axles[0])->travel + world.state(axles[1])->travel));
}
