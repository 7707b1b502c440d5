#include "games/sandbox/commands/simulate.hpp"

#include <chrono>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <iterator>

#include <unistd.h>

#include <fmt/format.h>

#include "games/sandbox/format/scene_file.hpp"
#include "io/scores.hpp"

namespace carom::cli {
namespace {

struct SimulateOptions {
    std::string scene;
    std::string save;
    std::int64_t steps = 0;
    std::int64_t every = 0;
    int threads = 1;
    bool timing = false;
};

/// Adds up the time of the work that it is given, and of nothing between.
struct StepTimer {
    double cpu_ms = 0.0;
    double wall_ms = 0.0;

    void time(const auto& work) {
        const auto wall = std::chrono::steady_clock::now();
        const std::clock_t cpu = std::clock();
        work();
        cpu_ms += 1000.0 * static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC;
        wall_ms += std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - wall).count();
    }
};

/// Shows on a terminal how far a long run has come.
class StepProgress {
public:
    void show(std::int64_t step, std::int64_t steps) {
        if (!on_terminal_ || std::chrono::steady_clock::now() < due_) return;
        due_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(250);
        fmt::print(stderr, "\rstep {} of {}", step, steps);
        showing_ = true;
    }

    void clear() {
        if (std::exchange(showing_, false)) fmt::print(stderr, "\r\x1b[K");
    }

private:
    bool on_terminal_ = ::isatty(STDERR_FILENO) != 0;
    bool showing_ = false;
    std::chrono::steady_clock::time_point due_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
};

/// The line is formatted here, as a tree of values for 100,000 bodies would cost more than a step does.
void print_step(const World& world, const scene::Handles& parts, std::int64_t step, std::string_view more) {
    fmt::memory_buffer line;
    const auto out = std::back_inserter(line);
    fmt::format_to(out, R"({{"step":{},"hash":"{}","bodies":[)", step, io::hash_text(world.hash()));
    for (const BodyId& id : parts.bodies) {
        const BodyState body = *world.state(id);
        fmt::format_to(out, "{}[{},{},{},{},{},{}]", &id == parts.bodies.data() ? "" : ",", body.position.x,
                       body.position.y, body.angle, body.velocity.x, body.velocity.y, body.angular_velocity);
    }
    fmt::format_to(out, R"(],"joints":[)");
    for (const JointId& id : parts.joints) {
        if (&id != parts.joints.data()) line.push_back(',');
        if (const std::optional<JointState> joint = world.state(id)) {
            fmt::format_to(out, "[{},{},{}]", joint->force.x, joint->force.y, joint->torque);
        } else {
            fmt::format_to(out, "null");
        }
    }
    fmt::print("{}]{}}}\n", std::string_view(line.data(), line.size()), more);
}

void run_steps(World& world, const scene::Handles& parts, const SimulateOptions& options) {
    StepTimer timer;
    StepProgress progress;
    const std::int64_t every = options.every > 0 ? options.every : options.steps;
    for (std::int64_t step = 0; step < options.steps;) {
        // Reading the clocks takes as long as a small scene's step, so they are read between lines alone.
        const std::int64_t stop = std::min(step + every, options.steps);
        timer.time([&] {
            for (; step < stop; ++step) {
                world.step();
                progress.show(step, options.steps);
            }
        });
        progress.clear();
        if (step < options.steps) print_step(world, parts, step, "");
    }
    const auto steps = static_cast<double>(std::max<std::int64_t>(options.steps, 1));
    print_step(world, parts, options.steps,
               options.timing ? fmt::format(R"(,"cpu_ms_per_step":{:.6g},"wall_ms_per_step":{:.6g})",
                                            timer.cpu_ms / steps, timer.wall_ms / steps)
                              : "");
}

/// The joint in each place that the world has used, or else a handle that names none. So one that broke
/// before a snapshot was saved keeps its place in the line.
std::vector<JointId> joint_places(const World& world) {
    // The free places are taken first, so the first new joint of generation 1 lies just past them all.
    World spare = world;
    const JointDef probe{.b = *spare.create(BodyDef{.shapes = {{.geometry = Circle{}}}})};
    const std::vector<JointId> joints = world.joints();
    const std::size_t least = joints.empty() ? 0 : joints.back().index + 1;
    JointId past;
    while (past.generation != 1 || past.index < least) past = *spare.create(probe);
    std::vector<JointId> places(past.index, past);
    for (const JointId joint : joints) places[joint.index] = joint;
    return places;
}

io::Result<scene::Handles> load_snapshot(const io::Source& source, World& world) {
    Result<World> loaded =
        World::load({reinterpret_cast<const std::uint8_t*>(source.bytes.data()), source.bytes.size()});
    if (!loaded) {
        const std::string& field = loaded.error().field;
        return tl::unexpected(io::Problem{.file = source.name,
                                          .cause = field == "bytes"     ? message("snapshot.damaged")
                                                   : field == "version" ? message("snapshot.too_new")
                                                                        : message("snapshot.invalid", field),
                                          .too_new = field == "version"});
    }
    world = *std::move(loaded);
    return scene::Handles{world.bodies(), joint_places(world)};
}

io::Result<scene::Handles> load_world(const io::Source& source, const SimulateOptions& options,
                                      World& world) {
    // No JSON starts with this byte.
    if (source.bytes.starts_with('\x89')) return load_snapshot(source, world);
    // A snapshot may be saved over itself, but a scene would be lost.
    if (const io::Result<void> distinct = check_distinct(options.scene, options.save); !distinct)
        return tl::unexpected(distinct.error());
    return sandbox::read_scene(source).map([&world](const sandbox::Scene& scene) {
        (void)world.redefine(scene.world);
        return *assemble(world, scene.parts);
    });
}

io::Result<void> save_snapshot(const World& world, const std::string& path) {
    const std::vector<std::uint8_t> bytes = world.save();
    return io::write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

int run_simulate(const SimulateOptions& options) {
    World world;
    // The file and its scene go once the world is made, so that they hold no memory while the steps run.
    const io::Result<scene::Handles> made =
        io::built_in_or_file(sandbox::scene_folder, options.scene).and_then([&](const io::Source& source) {
            return load_world(source, options, world);
        });
    if (!made) return report(made.error());

    (void)world.set_threads(options.threads);
    run_steps(world, *made, options);
    if (options.save.empty()) return exit_success;
    const io::Result<void> saved = save_snapshot(world, options.save);
    return saved ? exit_success : report(saved.error());
}

}  // namespace

Command add_simulate(CLI::App& app) {
    const auto options = std::make_shared<SimulateOptions>();
    CLI::App* parser = app.add_subcommand("simulate", "Step a scene at 60 Hz, and print its bodies as JSON");
    parser->add_option("SCENE", options->scene, "A scene file, a snapshot, or a name from the gallery")
        ->required();
    parser->add_option("--steps", options->steps, "How many steps to take")
        ->type_name("N")
        ->required()
        ->check(number_between(0, 1e15));
    parser->add_option("--every", options->every, "Print after every K-th step, as well as after the last")
        ->type_name("K")
        ->check(number_between(1, 1e15));
    parser->add_option("--threads", options->threads, "How many threads may step (1); the result is the same")
        ->type_name("T")
        ->check(number_between(1, max_threads));
    parser->add_option("--save", options->save, "Write a snapshot of the world after the last step")
        ->type_name("FILE");
    parser->add_flag("--timing", options->timing, "Add the time that a step took to the last line");
    return {parser, [options] { return run_simulate(*options); }};
}

}  // namespace carom::cli
