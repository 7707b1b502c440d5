#pragma once

// Scenes that any engine can run, so that one definition serves the tests, the benchmarks and the peers.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <carom/world.hpp>

namespace carom::bench {

/// A revolute joint between two bodies, by their places in the scene, at a point of the world.
struct Hinge {
    std::size_t a = 0;
    std::size_t b = 0;
    Vec2 anchor{};
    std::optional<Limit> limit{};
    std::optional<Motor> motor{};
};

/// A driven wheel `b` on an upright spring under `a`. The spring is damped to 0.7 of critical.
struct Axle {
    static constexpr float damping_ratio = 0.7f;

    std::size_t a = 0;
    std::size_t b = 0;
    float hertz = 0.0f;
    Motor motor{};
};

/// A ray, or with a radius a circle.
struct Cast {
    Vec2 from{};
    Vec2 travel{};
    float radius = 0.0f;
};

/// Bodies made of circles, boxes and capsules. Lengths are worked out in doubles and rounded once.
struct Scene {
    WorldDef world{.sleep = false};
    Material material{};  ///< Given to each shape as it is added.
    std::vector<BodyDef> bodies;
    std::vector<Hinge> hinges;
    std::vector<Axle> axles;
    std::vector<Cast> casts;  ///< All are made after every step.
    /// Before every step so many dynamic bodies, in turn, are destroyed and made again as they began.
    int renewals = 0;
    /// Runs before the one that is timed. A small scene would be over before a compiler in node had warmed to
    /// it.
    int rehearsals = 0;

    /// Each returns the new body, until the next is added. A box is given by its half extents.
    BodyDef& ball(double x, double y, double radius);
    BodyDef& box(double x, double y, double half_width, double half_height);
    BodyDef& capsule(Vec2 from, Vec2 to, float radius);
    BodyDef& wall(double x, double y, double half_width, double half_height);

    void ground() { wall(0, -1, 200, 1); }
    void pit(double width, double height);
    /// A closed square 10 m wide, with no gravity and perfect bounces.
    void room();
    void pyramid(int rows);

    /// The next number in [0, 1) of a sequence that is the same in every scene.
    double random();

private:
    std::uint32_t seed_ = 12345;
};

/// A world with the scene in it. Its `bodies()` are in the scene's order.
World build(const Scene& scene);

struct Sample {
    Vec2 position{};
    float angle = 0.0f;
    Vec2 velocity{};
};

/// A sample for each body, in the scene's order.
using Frame = std::vector<Sample>;

struct Run {
    std::vector<Frame> frames;     ///< After every so many steps.
    std::vector<float> fractions;  ///< Of each cast, at the end. 1 is a miss.
    double mean_ms = 0.0;          ///< Of a step, with its renewals and casts.
    double worst_ms = 0.0;
    double final_ms = 0.0;    ///< The mean of the last tenth of the steps.
    double heap_bytes = 0.0;  ///< At the end, or 0 if it is not known.
};

/// Runs a scene on some engine for a number of steps of 1/60 s, taking a frame after every so many.
using Engine = std::function<Run(const Scene&, int steps, int every)>;

/// What `record` needs of a loaded scene.
struct Stepper {
    std::function<void()> step;
    std::function<Sample(std::size_t)> sample;
    std::function<void(std::size_t)> renew{};
    std::function<float(const Cast&)> cast{};
};

/// Times the steps of a scene that `load` puts into some engine.
Run record(const Scene& scene, int steps, int every, const std::function<Stepper()>& load);

Run run_on_carom(const Scene& scene, int steps, int every);
Run run_on_carom_threads(const Scene& scene, int steps, int every, int threads);

}  // namespace carom::bench
