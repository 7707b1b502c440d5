#pragma once

/// How bodies and joints look, on the stage and in thumbnails alike.

#include <cstdint>
#include <vector>

#include "draw/draw_list.hpp"
#include "games/sandbox/rules/scene.hpp"
#include "scene_editor/camera.hpp"
#include "ui/theme.hpp"

namespace carom::ui::scene_editor {

/// The colour of rods, springs and belts.
inline constexpr Colour cord = Colour::of(0xb9bde6);
/// The width of rims and cords on the stage.
inline constexpr float stage_pen = 1.8f;

/// A body without a colour of its own takes one by its `number`, if it is loose.
Colour colour_of(const scene::BodyLook& look, BodyType type, std::size_t number);

enum class Pass : std::uint8_t {
    glow,       ///< The light behind a body.
    solid,      ///< The body itself.
    highlight,  ///< A ring around it.
};

class Painter {
public:
    /// `pen` is the width of rims and cords. `seconds` is the scene's time, by which marks move.
    Painter(draw::DrawList& list, const Camera& camera, float pen = stage_pen, float seconds = 0.0f)
        : list_(list), camera_(camera), pen_(pen), seconds_(seconds) {}

    /// The lit floor and the grid of the area where the action is. A `snap` that is coarse enough to see is
    /// the grid's pitch.
    void arena(const Aabb& area, float snap = 0.0f) const;
    /// A still picture of bodies and joints that are in no world.
    void assembly(const scene::Assembly& parts) const;
    /// All of it but its fluids, which `fluids` lays over whatever is in them.
    void body(const BodyDef& body, const BodyState& pose, Colour colour, Pass pass) const;
    void fluids(const BodyDef& body, const BodyState& pose, const scene::BodyLook& look) const;
    /// It reddens with `strain`, the share of its breaking load that it bears. Gears are left to
    /// `draw_gears`.
    void joint(const JointDef& joint, const scene::JointLook& look, const BodyState& a, const BodyState& b,
               float strain = 0.0f) const;
    void joint_highlight(const JointDef& joint, const BodyState& a, const BodyState& b) const;
    /// From a point of the world, by a vector in interface units, y up.
    void arrow(Vec2 from, Vec2 span, Colour colour) const;

private:
    struct Inks;
    static BodyState place_of(const ShapeDef& shape, const BodyState& pose);
    std::vector<Vec2> on_screen(std::vector<Vec2> points, const BodyState& place) const;
    void rounded(Vec2 centre, Vec2 half, Vec2 turn, float corner, const Inks& inks) const;
    void fill(const std::vector<Vec2>& corners, Colour colour) const;
    void rim(const std::vector<Vec2>& corners, const Inks& inks) const;
    void shape(const ShapeDef& shape, const BodyState& pose, const Inks& inks) const;

    void conveyor(const ShapeDef& shape, const BodyState& place) const;
    void one_way(const ShapeDef& shape, const BodyState& place, Vec2 way, Colour colour) const;
    void fluid(const ShapeDef& shape, const BodyState& place, Colour colour) const;
    void fluid_surface(Vec2 from, Vec2 to, float depth, Colour colour) const;

    void pin(Vec2 at, float radius, Colour colour) const;
    void spoked_wheel(Vec2 centre, float radius, float angle, Colour colour) const;
    void suspension(const JointDef& joint, const BodyState& a, Vec2 axle, Colour colour) const;
    void rail(const carom::Slider& slider, Vec2 anchor, const BodyState& a, Colour colour) const;
    void swing_limit(const Revolute& hinge, Vec2 pivot, const BodyState& a, const BodyState& b,
                     Colour colour) const;
    void pulley(const Pulley& pulley, Vec2 from, Vec2 to, Colour colour) const;
    void spring(Vec2 from, Vec2 to, float rest, Colour colour) const;
    void rope(Vec2 from, Vec2 to, float full, Colour colour) const;

    draw::DrawList& list_;
    Camera camera_;
    float pen_;
    float seconds_;
};

}  // namespace carom::ui::scene_editor
