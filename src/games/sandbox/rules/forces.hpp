#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "games/sandbox/rules/view.hpp"

namespace carom::sandbox {

/// One arrow of a free-body diagram.
struct Force {
    enum class Kind : std::uint8_t { weight, normal, friction, tension, spring, joint, buoyancy, drag, hand };
    /// In the catalogue's table `force`.
    static constexpr std::array<std::string_view, 9> names{
        "weight", "normal", "friction", "tension", "spring", "joint", "buoyancy", "drag", "hand"};

    BodyId body;
    Kind kind = Kind::weight;
    Vec2 point;
    Vec2 newtons;
};

/// All that acted on these bodies in the last tick, impacts included, sorted by body. There is one normal
/// force and one of friction from each body that is touched.
std::vector<Force> forces_on(const View& view, const std::vector<BodyId>& bodies);

}  // namespace carom::sandbox
