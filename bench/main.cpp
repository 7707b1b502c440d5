// One measurement on one engine, printed as JSON. compare.mjs runs these in turn and makes the tables.

#include <cmath>
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include <carom/hasher.hpp>

#include "peers/peer.hpp"
#include "scenes/exactness.hpp"
#include "scenes/speed.hpp"

namespace {

using namespace carom::bench;

void print_exactness(const Engine& engine) {
    for (const Trial& trial : exactness_trials()) {
        const double value = trial.measure(engine);
        std::printf(R"({"name": "%s", "figure": "%s", "target": %g, "value": %s})"
                    "\n",
                    trial.name.c_str(), trial.figure.c_str(), trial.target,
                    std::isfinite(value) ? std::to_string(value).c_str() : "null");
    }
}

bool print_speed(const Engine& engine, const std::string& name) {
    for (const SpeedScene& speed : speed_scenes()) {
        if (speed.name != name) continue;
        const Scene scene = speed.make();
        const Run run = engine(scene, speed.steps, speed.steps);
        carom::Hasher end;
        for (const Sample& body : run.frames.back()) end.add(body.position, body.angle, body.velocity);
        std::printf(R"({"mean_ms": %g, "worst_ms": %g, "final_ms": %g, "bytes_per_body": %.0f, )",
                    run.mean_ms, run.worst_ms, run.final_ms,
                    run.heap_bytes / static_cast<double>(scene.bodies.size()));
        std::printf(R"("flaw": "%s", "error": %g, )", speed.flaw.name, speed.flaw.measure(scene, run));
        std::printf("\"sane\": %s, \"hash\": \"%s\"}\n",
                    speed.is_sane(scene, run.frames.back()) ? "true" : "false",
                    std::to_string(end.value()).c_str());
        return true;
    }
    return false;
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    try {
        const Engine engine = engine_to_measure(words.size() > 1 ? words[1] : "");
        if (!words.empty() && words[0] == "exactness") {
            print_exactness(engine);
            return 0;
        }
        if (!words.empty() && print_speed(engine, words[0])) return 0;
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s: %s\n", argv[0], failure.what());
        return 1;
    }
    std::fprintf(stderr, "usage: %s exactness|SCENE [VARIANT]\nscenes:", argv[0]);
    for (const SpeedScene& speed : speed_scenes()) std::fprintf(stderr, " %s", speed.name.c_str());
    std::fprintf(stderr, "\n");
    return 2;
}
