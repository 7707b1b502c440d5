#pragma once

/// What a new body is made of.

#include <array>

#include "games/sandbox/rules/input.hpp"

namespace carom::sandbox {

/// The colours that new bodies take in turn. The purple is lifted to show against the background.
inline constexpr std::array<Rgb, 5> palette{rgb::red, rgb::amber, rgb::green, rgb::blue, 0x9d78e0};

/// Gives a body what one dial says. A touching pair takes the larger restitution, so what cannot move is
/// given none: each loose body then bounces by its own.
void follow_dial(BodyDef& body, Dial dial, const Dials& dials);

/// The body with what all the dials say.
SceneBody new_body(BodyDef body, const Dials& dials);

}  // namespace carom::sandbox
