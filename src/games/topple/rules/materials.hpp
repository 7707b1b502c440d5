#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace carom::topple {

/// Stored by number: add to the end.
enum class Material : std::uint8_t {
    wood,       ///< Light, and burns.
    stone,      ///< Heavy enough to turn the ball, and slow to break.
    glass,      ///< Shatters at one hit or a hard fall.
    rubber,     ///< Grips and bounces. A fixed piece is a bumper that never breaks.
    ice,        ///< Slides on anything.
    explosive,  ///< A hit, a hard fall, fire or another blast sets it off.
    balloon,    ///< Lifts what is tied to it, and pops.
    core,       ///< What the player must bring down.
    steel,      ///< Frames and machines. It never breaks, and does not count.
};

struct MaterialInfo {
    std::string_view name;  ///< In files, and in the catalogue's table `topple_material`.
    float density = 1;
    float friction = 0.6f;
    float restitution = 0;
    int hits = 0;        ///< That break a loose piece; 0 for never.
    int fixed_hits = 0;  ///< Likewise for a shelf.
    /// Meeting anything at this speed, in m/s, breaks a loose piece; 0 for never.
    float breaking_speed = 0;
    int value = 1;  ///< As cargo.
    float gravity_scale = 1;
};

inline constexpr std::array<MaterialInfo, 9> materials{{
    {.name = "wood", .density = 1.5f, .friction = 0.7f, .hits = 5, .fixed_hits = 3},
    {.name = "stone", .density = 5, .friction = 0.8f, .hits = 8, .fixed_hits = 5, .value = 2},
    {.name = "glass",
     .density = 1.8f,
     .friction = 0.5f,
     .hits = 1,
     .fixed_hits = 1,
     .breaking_speed = 6,
     .value = 3},
    {.name = "rubber", .density = 1.2f, .friction = 1.1f, .restitution = 0.8f, .hits = 8},
    {.name = "ice", .density = 1.6f, .friction = 0.02f, .hits = 3, .fixed_hits = 2},
    {.name = "explosive", .density = 2, .hits = 1, .fixed_hits = 1, .breaking_speed = 7, .value = 3},
    {.name = "balloon", .density = 0.3f, .friction = 0.3f, .hits = 1, .fixed_hits = 1, .gravity_scale = -8},
    {.name = "core", .density = 4, .friction = 0.9f, .hits = 10, .fixed_hits = 10, .value = 5},
    {.name = "steel", .density = 3, .friction = 0.5f, .value = 2},
}};

constexpr const MaterialInfo& info_of(Material material) {
    return materials[static_cast<std::size_t>(material)];
}

}  // namespace carom::topple
