#include "games/sandbox/format/scene_file.hpp"

#include <algorithm>

#include "games/sandbox/format/lab_file.hpp"
#include "games/sandbox/format/puzzle_file.hpp"
#include "games/sandbox/format/scene_parts.hpp"
#include "io/field.hpp"

namespace carom::sandbox {
namespace {

/// A parsed value takes fifty times the two bytes that it can be written in, so size alone is no bound.
io::Result<void> check_value_count(const io::Source& source, const SceneLimits& limits) {
    const std::size_t most = limits.bytes / 12;
    const auto starts_value = [](char letter) { return letter == ',' || letter == '['; };
    if (static_cast<std::size_t>(std::ranges::count_if(source.bytes, starts_value)) <= most) return {};
    return tl::unexpected(io::Problem{source.name, 0, message("scene_file.too_many_values", most)});
}

void read_sandbox_table(const io::Field& table, Scene& scene) {
    const Dials usual;
    scene.dials = {.bounce = table["bounce"].number(0.0f, 1.0f, usual.bounce),
                   .friction = table["friction"].number(0.0f, max_magnitude, usual.friction),
                   .drag = table["drag"].number(0.0f, max_magnitude, usual.drag)};
    if (table["view"]) scene.presentation.view = read_scene_box(table["view"]);
    scene.presentation.aids = {.velocities = table["velocities"].flag(false),
                               .forces = table["forces"].flag(false),
                               .contacts = table["contacts"].flag(false),
                               .plots = table["plots"].flag(false)};
}

Scene read_scene_root(const io::Field& root, const SceneLimits& limits) {
    root.version_of(scene_format, scene_version);
    root["$schema"].text("");  // For editors.
    const WorldDef usual;
    Scene scene{.presentation = {.title = root["title"].label(), .hint = root["hint"].label()},
                .world = {read_scene_point(root["gravity"], usual.gravity), root["sleep"].flag(usual.sleep)}};
    read_sandbox_table(root["sandbox"], scene);

    scene.parts = read_scene_parts(root, limits.bodies, limits.joints);
    scene.presentation.lab = read_lab(root["sandbox"], scene.parts);
    if (root["lesson"] && root["puzzle"]) root["puzzle"].refuse(message("scene_file.rivals", "lesson"));
    if (root["lesson"]) scene.presentation.lesson = read_lesson(root["lesson"], scene.parts);
    if (root["puzzle"]) scene.presentation.puzzle = read_puzzle(root["puzzle"], scene.parts);
    return scene;
}

}  // namespace

io::Result<Scene> read_scene(const io::Source& source, const SceneLimits& limits) {
    return io::check_size(source, limits.bytes)
        .and_then([&] { return check_value_count(source, limits); })
        .and_then([&] {
            return io::read_document(io::parse_json(source.bytes, source.name), source.name,
                                     [&](const io::Field& root) { return read_scene_root(root, limits); });
        });
}

}  // namespace carom::sandbox
