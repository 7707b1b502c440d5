#pragma once

/// The scene format, "carom-scene". docs/scenes.md describes it.

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "games/sandbox/rules/scene.hpp"
#include "io/source.hpp"

namespace carom::sandbox {

inline constexpr std::string_view scene_format = "carom-scene";
inline constexpr int scene_version = 2;
inline constexpr std::string_view scene_folder = "sandbox/";
inline constexpr std::size_t max_scene_name_bytes = 200;

/// In the order of the engine's `BodyType`, `Geometry`, `Mixing` and `JointKind`.
inline constexpr std::array<std::string_view, 3> body_type_names{"dynamic", "static", "kinematic"};
inline constexpr std::array<std::string_view, 6> geometry_names{"circle",  "box",     "polygon",
                                                                "capsule", "segment", "outline"};
inline constexpr std::array<std::string_view, 5> mixing_names{"geometric_mean", "average", "minimum",
                                                              "product", "maximum"};
inline constexpr std::array<std::string_view, 10> joint_type_names{
    "revolute", "rod", "rope", "spring", "weld", "slider", "drag", "wheel", "gear", "pulley"};

struct SceneLimits {
    std::size_t bytes = io::max_file_bytes;
    std::size_t bodies = 250'000;
    std::size_t joints = 500'000;
};

/// The engine accepts every part of a scene that this returns.
io::Result<Scene> read_scene(const io::Source& source, const SceneLimits& limits = {});

/// One body or joint a line, without the keys that have their default. It reads back as an equal scene.
std::string write_scene(const Scene& scene);

}  // namespace carom::sandbox
