// A hero runs up a slope and two steps, shoves a crate into a pit, jumps up through a ledge and takes a coin.

#include <cstdio>

#include <carom/character.hpp>

int main() {
    using namespace carom;
    World world;
    const Outline terrain{{{-2, 0},
                           {2, 0},
                           {4, 1},
                           {5, 1},
                           {5, 1.25f},
                           {6, 1.25f},
                           {6, 1.5f},
                           {10, 1.5f},
                           {10, 0.5f},
                           {11.4f, 0.5f},
                           {11.4f, 1.5f},
                           {16, 1.5f},
                           {16, -1},
                           {-2, -1}}};
    constexpr std::uint64_t coin = 1;
    const auto level = world.create(
        BodyDef{.type = BodyType::fixed,
                .shapes = {{.geometry = terrain},
                           {.geometry = Segment{{12, 3.5f}, {16, 3.5f}}, .one_way = Vec2{0, 1}}}});
    const auto prize = world.create(BodyDef{
        .type = BodyType::fixed, .position = {15.5f, 4.5f}, .shapes = {{.sensor = true}}, .user_data = coin});
    const auto crate = world.create(BodyDef{.position = {8, 2},
                                            .shapes = {{.geometry = Box{}, .material = {.friction = 0.1f}}},
                                            .fixed_rotation = true});
    const auto made = create_character(world, {}, {0, 0.1f});
    if (!level || !prize || !crate || !made) return 1;

    Character hero = *made;
    for (int tick = 0; tick < 600; ++tick) {
        // A game would read its controls here.
        const bool under_ledge = hero.position.x > 12.5f && hero.position.y < 3;
        hero.velocity.x = under_ledge ? 0 : 2.5f;
        if (under_ledge && hero.ground) hero.velocity.y = 7;
        if (!move_character(world, hero)) return 1;
        world.step();

        for (const TouchEvent& event : world.events()) {
            if (event.kind != TouchKind::sensor_entered || world.state(event.a.body)->user_data != coin)
                continue;
            std::printf("the crate lies at height %.1f\n", world.state(*crate)->position.y);
            std::printf("took the coin, standing at height %.1f\n", hero.position.y);
            return 0;
        }
    }
    return 1;
}
