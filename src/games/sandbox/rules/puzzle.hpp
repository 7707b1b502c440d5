#pragma once

/// What makes a scene a puzzle. Bodies go by their serial numbers, as in lab.hpp.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/label.hpp"
#include "scene/parts.hpp"

namespace carom::sandbox {

struct Goal {
    enum class Kind : std::uint8_t {
        reach,  ///< The body's centre comes into the zone, and stays for a moment.
        keep,   ///< It never leaves the zone.
        ring,   ///< The body touches each bell in turn.
    };
    static constexpr std::array<std::string_view, 3> names{"reach", "keep", "ring"};
    static constexpr std::size_t most_bells = 8;

    Kind kind = Kind::reach;
    int body = 0;
    Aabb zone;
    std::vector<Vec2> bells;
    float bell_radius = 0.3f;

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// Something that the player may add.
struct TrayPart {
    static constexpr int most_copies = 9;
    static constexpr std::size_t most_bodies = 30;

    Label name;
    scene::Assembly parts;  ///< About the origin, by which it is placed and turned.
    int count = 1;
    bool turns = true;

    friend bool operator==(const TrayPart&, const TrayPart&) = default;
};

struct Placement {
    std::size_t part = 0;  ///< A place in the tray.
    Vec2 position;
    float angle = 0.0f;

    friend bool operator==(const Placement&, const Placement&) = default;
};

using Arrangement = std::vector<Placement>;

struct Puzzle {
    static constexpr std::size_t most_goals = 6;
    static constexpr std::size_t most_parts = 5;
    /// Of the scene without the tray. A solution is checked within a frame or two.
    static constexpr std::size_t most_bodies = 300;
    static constexpr float least_seconds = 1.0f;
    static constexpr float most_seconds = 60.0f;

    std::vector<Goal> goals;
    std::vector<TrayPart> tray;
    Arrangement solution;  ///< The author's. To use no more parts than this earns the medal.
    float seconds = 15.0f;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

}  // namespace carom::sandbox
