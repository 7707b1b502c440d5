#include "games/sandbox/format/scene_file.hpp"

#include <algorithm>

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

std::optional<Aabb> read_scene_view(const io::Field& field) {
    if (!field) return std::nullopt;
    const auto [min, max] = read_scene_points(field);
    if (min.x >= max.x || min.y >= max.y) field.refuse(message("scene_file.corner_order"));
    return Aabb{min, max};
}

void read_sandbox_table(const io::Field& table, Scene& scene) {
    const Dials usual;
    scene.dials = {.bounce = table["bounce"].number(0.0f, 1.0f, usual.bounce),
                   .friction = table["friction"].number(0.0f, max_magnitude, usual.friction),
                   .drag = table["drag"].number(0.0f, max_magnitude, usual.drag)};
    scene.presentation.view = read_scene_view(table["view"]);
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

    World trial;
    std::vector<BodyId> bodies;
    for (const io::Field& table : root["bodies"].required().items(limits.bodies))
        scene.parts.bodies.push_back(read_scene_body(table, trial, bodies));
    for (const io::Field& table : root["joints"].items(limits.joints))
        scene.parts.joints.push_back(read_scene_joint(table, trial, bodies));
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
