#pragma once

/// The geometry of a ball among walls and bricks, shared by the rules, the aiming aid and the autopilots.

#include <array>
#include <cstdint>
#include <span>

#include "games/breakout/rules/view.hpp"

namespace carom::breakout {

struct Touch {
    static constexpr int field_wall = -1;

    Vec2 normal;
    int brick = field_wall;
};

/// All that a ball touches at one instant.
class Contact {
public:
    /// The share of the travel before the contact; 1 if there is none.
    float fraction = 1;

    std::span<const Touch> touches() const { return {touches_.data(), count_}; }
    bool empty() const { return count_ == 0; }
    void clear() { count_ = 0; }
    /// Adds a touch, unless that brick is listed. Touches past the sixth are found by the next query.
    void add(Touch touch);

    /// The unit normal of the surfaces taken together.
    Vec2 normal() const;
    /// `heading` after one reflection from them all.
    Vec2 mirrored(Vec2 heading) const;

private:
    std::array<Touch, 6> touches_{};
    std::size_t count_ = 0;
};

enum class Sight : std::uint8_t {
    everything,
    visible_only,  ///< Invisible bricks are left out.
};

/// The earliest contact of a ball that moves by `travel`. The paddle is not considered.
/// Two bricks with a seam too narrow for the ball act as one flat wall.
Contact first_contact(const View& view, Vec2 position, Vec2 travel, Sight sight = Sight::everything);

/// The unit heading nearest to `heading` that is not too flat and does not enter a surface with this normal.
Vec2 legal_heading(const BallRules& rules, Vec2 heading, Vec2 normal = {});

/// The heading that is `angle` radians to the right of straight up.
Vec2 upward(float angle);

/// The heading off the paddle from `seat`, which runs from -1 at its left end to 1 at its right.
Vec2 rebound_heading(const BallRules& rules, float seat);

}  // namespace carom::breakout
