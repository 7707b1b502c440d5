#pragma once

#include <cstdint>

namespace carom::detail {

/// What few shapes have. It is kept apart from `Shape`, which fills a cache line, and is read only in a world
/// that has such shapes. All of it follows from the shape's definition.
struct ShapeTraits {
    enum Flag : std::uint8_t {
        piece = 1,  ///< It is one of several that make an outline.
        one_way = 2,
        conveyor = 4,
        mixes = 8,    ///< It chooses a rule of mixing.
        grouped = 16  ///< It has a group, and collides.
    };

    float surface_speed = 0.0f;
    std::uint8_t flags = 0;
};

}  // namespace carom::detail
