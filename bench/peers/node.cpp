// The peers that run under node. The scene goes to peer.mjs as JSON in a file, and floats come back.

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <stdexcept>

#include <unistd.h>

#include "peers/peer.hpp"

namespace carom::bench {
namespace {

std::ostream& operator<<(std::ostream& out, Vec2 v) {
    return out << R"({"x": )" << v.x << R"(, "y": )" << v.y << '}';
}

template <class Item, class Write>
void write_list(std::ostream& out, const std::vector<Item>& items, Write write) {
    out << '[';
    for (const Item& item : items) write(out << (&item == items.data() ? "{" : ", {"), item) << '}';
    out << ']';
}

std::ostream& write_shape(std::ostream& out, const ShapeDef& shape) {
    if (const auto* circle = std::get_if<Circle>(&shape.geometry)) {
        out << R"("radius": )" << circle->radius;
    } else if (const auto* capsule = std::get_if<Capsule>(&shape.geometry)) {
        out << R"("capsule": {"from": )" << capsule->from << R"(, "to": )" << capsule->to << R"(, "radius": )"
            << capsule->radius << '}';
    } else {
        out << R"("size": )" << std::get<Box>(shape.geometry).size;
    }
    return out << R"(, "offset": )" << shape.offset << R"(, "density": )" << shape.material.density
               << R"(, "friction": )" << shape.material.friction << R"(, "restitution": )"
               << shape.material.restitution << R"(, "collides": )" << shape.collides;
}

std::ostream& write_body(std::ostream& out, const BodyDef& body) {
    out << R"("type": ")" << by_type(body.type, "dynamic", "static", "kinematic") << R"(", "position": )"
        << body.position << R"(, "angle": )" << body.angle << R"(, "velocity": )" << body.velocity
        << R"(, "spin": )" << body.angular_velocity << R"(, "shapes": )";
    write_list(out, body.shapes, write_shape);
    return out;
}

std::ostream& write_motor(std::ostream& out, const Motor& motor) {
    return out << R"(, "motor": {"speed": )" << motor.speed << R"(, "maxEffort": )" << motor.max_effort
               << '}';
}

std::ostream& write_hinge(std::ostream& out, const Hinge& hinge) {
    out << R"("a": )" << hinge.a << R"(, "b": )" << hinge.b << R"(, "anchor": )" << hinge.anchor;
    if (hinge.limit) out << R"(, "limit": [)" << hinge.limit->lower << ", " << hinge.limit->upper << ']';
    return hinge.motor ? write_motor(out, *hinge.motor) : out;
}

std::ostream& write_cast(std::ostream& out, const Cast& cast) {
    return out << R"("from": )" << cast.from << R"(, "travel": )" << cast.travel << R"(, "radius": )"
               << cast.radius;
}

/// With its spring both as a frequency and as the stiffness that this comes to.
void write_axles(std::ostream& out, const Scene& scene) {
    const World world = scene.axles.empty() ? World{} : build(scene);
    const std::vector<JointId> joints = world.joints();
    std::size_t next = scene.hinges.size();
    write_list(out, scene.axles, [&](std::ostream& to, const Axle& axle) -> std::ostream& {
        const Wheel wheel = std::get<Wheel>(world.definition(joints[next++])->kind);
        to << R"("a": )" << axle.a << R"(, "b": )" << axle.b << R"(, "hertz": )" << axle.hertz
           << R"(, "dampingRatio": )" << Axle::damping_ratio << R"(, "stiffness": )" << wheel.stiffness
           << R"(, "damping": )" << wheel.damping;
        return write_motor(to, axle.motor);
    });
}

Run run_under_node(const std::string& peer, const Scene& scene, int steps, int every) {
    const std::string job = "job-" + std::to_string(getpid()) + ".json";
    {
        std::ofstream out{job};
        out.precision(9);
        out << std::boolalpha << R"({"peer": ")" << peer << R"(", "steps": )" << steps << R"(, "every": )"
            << every << R"(, "gravity": )" << scene.world.gravity << R"(, "sleep": )" << scene.world.sleep
            << R"(, "bodies": )";
        write_list(out, scene.bodies, write_body);
        write_list(out << R"(, "hinges": )", scene.hinges, write_hinge);
        write_axles(out << R"(, "axles": )", scene);
        write_list(out << R"(, "casts": )", scene.casts, write_cast);
        out << R"(, "renewals": )" << scene.renewals << R"(, "rehearsals": )" << scene.rehearsals << '}';
    }
    // NOLINTNEXTLINE(bugprone-command-processor): the command is ours, and takes no text from a user.
    const std::unique_ptr<FILE, int (*)(FILE*)> pipe{popen(("node peer.mjs " + job).c_str(), "r"), pclose};
    Run run;
    run.frames.assign(steps / every, Frame(scene.bodies.size()));
    bool whole = pipe != nullptr;
    for (Frame& frame : run.frames) {
        whole = whole && std::fread(frame.data(), sizeof(Sample), frame.size(), pipe.get()) == frame.size();
    }
    run.fractions.resize(scene.casts.size());
    for (float& fraction : run.fractions)
        whole = whole && std::fread(&fraction, sizeof fraction, 1, pipe.get()) == 1;
    for (double* time : {&run.mean_ms, &run.worst_ms})
        whole = whole && std::fread(time, sizeof *time, 1, pipe.get()) == 1;
    std::filesystem::remove(job);
    if (!whole) throw std::runtime_error{"node did not finish running " + peer};
    return run;
}

}  // namespace

/// The variant is the npm package. Run this in the folder that holds peer.mjs and node_modules.
Engine engine_to_measure(const std::string& variant) {
    return [variant](const Scene& scene, int steps, int every) {
        return run_under_node(variant, scene, steps, every);
    };
}

}  // namespace carom::bench
