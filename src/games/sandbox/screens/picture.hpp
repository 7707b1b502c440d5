#pragma once

/// How bodies and joints look, on the stage and in thumbnails alike.

#include <cstdint>

#include "draw/draw_list.hpp"
#include "games/sandbox/rules/scene.hpp"
#include "games/sandbox/screens/camera.hpp"
#include "ui/theme.hpp"

namespace carom::ui::scene_editor {

/// A body without a colour of its own takes one by its `number`, if it is loose.
Colour colour_of(const sandbox::BodyLook& look, BodyType type, std::size_t number);

enum class Pass : std::uint8_t {
    glow,       ///< The light behind a body.
    solid,      ///< The body itself.
    highlight,  ///< A ring around it.
};

class Painter {
public:
    /// `pen` is the width of rims and cords.
    Painter(draw::DrawList& list, const Camera& camera, float pen = 1.8f)
        : list_(list), camera_(camera), pen_(pen) {}

    /// The lit floor and the grid of the area where the action is.
    void arena(const Aabb& area) const;
    void body(const BodyDef& body, const BodyState& pose, Colour colour, Pass pass) const;
    void joint(const JointDef& joint, const sandbox::JointLook& look, const BodyState& a, const BodyState& b,
               bool selected = false) const;
    /// From a point of the world, by a vector in interface units, y up.
    void arrow(Vec2 from, Vec2 span, Colour colour) const;

private:
    struct Inks;
    void rounded(Vec2 centre, Vec2 half, Vec2 turn, float corner, const Inks& inks) const;
    void polygon(const Polygon& polygon, const BodyState& place, const Inks& inks) const;
    void shape(const ShapeDef& shape, const BodyState& pose, const Inks& inks) const;
    void spring(Vec2 from, Vec2 to, float rest, Colour colour) const;
    void rope(Vec2 from, Vec2 to, float full, Colour colour) const;

    draw::DrawList& list_;
    Camera camera_;
    float pen_;
};

/// Fits a still picture of a scene into a box.
void draw_thumbnail(draw::DrawList& list, const sandbox::Scene& scene, const Aabb& box);

}  // namespace carom::ui::scene_editor
