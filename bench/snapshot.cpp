// What saving and loading about 1,000 bodies cost beside a step of them, as a table of docs/benchmarks.md.
// It also writes the random worlds that tests/web/hashes.test.mjs hands to the other platforms.

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <ctime>
#include <exception>
#include <fstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "scenes/random_world.hpp"
#include "scenes/speed.hpp"

namespace {

using namespace carom;
using namespace carom::bench;

/// The mean processor time of a call, in milliseconds.
template <class Work>
double time_of(const Work& work) {
    constexpr int calls = 10;
    const std::clock_t start = std::clock();
    for (int i = 0; i < calls; ++i) work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / calls;
}

double median(std::vector<double> times) {
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

/// The three take turns as the scene goes on, so that a busy machine slows them alike.
void print_costs(const char* name, const Scene& scene) {
    World world = build(scene);
    for (int i = 0; i < 120; ++i) world.step();
    std::vector<double> steps, saves, loads;
    std::vector<std::uint8_t> bytes;
    World copy;
    for (int round = 0; round < 25; ++round) {
        steps.push_back(time_of([&] { world.step(); }));
        saves.push_back(time_of([&] { bytes = world.save(); }));
        loads.push_back(time_of([&] {
            Result<World> loaded = World::load(bytes);
            if (!loaded) throw std::logic_error(loaded.error().message());
            copy = *std::move(loaded);
        }));
    }
    const double step = median(steps);
    std::printf("| %s | %zu | %zu | %.3f | %.3f (%.2f) | %.3f (%.2f) |\n", name, scene.bodies.size(),
                bytes.size() / scene.bodies.size(), step, median(saves), median(saves) / step, median(loads),
                median(loads) / step);
}

/// Balls that hardly ever meet, which make the cheapest step that there is.
Scene sparse_gas() {
    Scene scene;
    scene.world.gravity = {};
    scene.material = {.friction = 0, .restitution = 1};
    for (const double side : {-81.0, 81.0}) {
        scene.wall(side, 0, 1, 82);
        scene.wall(0, side, 82, 1);
    }
    for (int row = 0; row < 25; ++row) {
        for (int column = 0; column < 40; ++column) {
            const Vec2 velocity = direction(static_cast<float>(7 * scene.random())) * 40;
            scene.ball(4 * column - 78, 6 * row - 72, 0.1).velocity = velocity;
        }
    }
    return scene;
}

void print_table() {
    std::puts("| Scene | Bodies | Bytes a body | Step, ms | Save, ms (steps) | Load, ms (steps) |");
    std::puts("|---|---|---|---|---|---|");
    Scene pyramid;
    pyramid.pyramid(44);
    print_costs("ballpit", ballpit(20));
    print_costs("pyramid", pyramid);
    print_costs("mixed", mixed_shower(13));
    print_costs("tumbler", tumbler(20));
    print_costs("grid", hanging_grid(32));
    print_costs("uneven", uneven_pile(9));
    print_costs("sparse", sparse_gas());
}

/// Prints the hash that the world, which is never loaded here, has 300 steps later.
void write_random_world(std::uint64_t seed, const std::string& path) {
    World world = random_moment(seed);
    const std::vector<std::uint8_t> bytes = world.save();
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    if (!file.flush()) throw std::runtime_error("cannot write " + path);
    for (int i = 0; i < 300; ++i) world.step();
    std::printf("%016" PRIx64 "\n", world.hash());
}

}  // namespace

int main(int argc, char** argv) {
    try {
        if (argc == 1) {
            print_table();
        } else if (argc == 3) {
            write_random_world(std::stoull(argv[1]), argv[2]);
        } else {
            std::fprintf(stderr, "usage: %s [SEED FILE]\n", argv[0]);
            return 2;
        }
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s: %s\n", argv[0], failure.what());
        return 1;
    }
}
