#pragma once

#include <cstddef>
#include <span>

#include "games/sandbox/screens/picture.hpp"

namespace carom::ui::scene_editor {

struct GearWheel {
    std::size_t number = 0;  ///< Tells its body from the others.
    BodyDef body;
    BodyState pose;
    Colour colour;
};

struct GearPair {
    GearWheel a;
    GearWheel b;
    float ratio = 1.0f;
};

/// Discs that are as large as their ratio asks and turn opposite ways get teeth; any other pair gets a belt.
/// The pairs are drawn together, since the teeth of one wheel must fit all that it meshes with.
void draw_gears(draw::DrawList& list, const Camera& camera, float pen, std::span<const GearPair> pairs);

}  // namespace carom::ui::scene_editor
