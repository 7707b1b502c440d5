#pragma once

/// A level as its file holds it. docs/topple-levels.md describes each member.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <carom/joint.hpp>

#include "core/fields.hpp"
#include "core/label.hpp"
#include "games/topple/rules/field.hpp"
#include "games/topple/rules/materials.hpp"

namespace carom::topple {

inline constexpr std::size_t max_pieces = 200;
inline constexpr std::size_t max_joints = 200;
inline constexpr std::size_t max_corners = 16;
inline constexpr int max_hits = 50;
/// Ordinary levels have three, and a boss ends each.
inline constexpr int tiers = 3;

/// What a level's numbers may be, in a file and in a stored run alike.
namespace limits {
inline constexpr Bounds place{-40, 40};
inline constexpr Bounds side{0.1, 30};
inline constexpr Bounds radius{0.1, 6};
inline constexpr Bounds angle{-6.3, 6.3};
inline constexpr Bounds travel{-30, 30};
inline constexpr Bounds speed{-12, 12};
inline constexpr Bounds force{0, 1e6};
inline constexpr Bounds hits{0, max_hits};
}  // namespace limits

enum class ShapeKind : std::uint8_t { box, circle, polygon };

struct Shape {
    ShapeKind kind = ShapeKind::box;
    Vec2 size{1, 1};            ///< Of a box.
    float radius = 0.5f;        ///< Of a circle.
    std::vector<Vec2> corners;  ///< Of a convex polygon, about the piece's position.

    friend bool operator==(const Shape&, const Shape&) = default;
};

struct PieceDef {
    Shape shape;
    Vec2 position;
    float angle = 0;
    Material material = Material::wood;
    bool fixed = false;       ///< A shelf, peg or bumper: it stays in its place until it breaks.
    std::optional<int> hits;  ///< In place of its material's; 0 for never, which only a fixed piece may be.
    float belt = 0;           ///< Its surface runs clockwise at this speed.

    friend bool operator==(const PieceDef&, const PieceDef&) = default;
};

enum class JointType : std::uint8_t { hinge, weld, slider, rope, rod, spring, pulley };
inline constexpr std::array<std::string_view, 7> joint_type_names{"hinge", "weld",   "slider", "rope",
                                                                  "rod",   "spring", "pulley"};

/// A ball wears a line by crossing it, and any other joint, a bolt, by striking the piece `b`.
constexpr bool is_line(JointType type) {
    return type >= JointType::rope;
}

/// It is at rest where the level places its pieces. Points are those of the field.
struct Joint {
    JointType type = JointType::hinge;
    std::optional<int> a;  ///< A place in the list of pieces; nothing for the backdrop.
    int b = 0;
    Vec2 from;           ///< On `a`.
    Vec2 to;             ///< On `b`. The same as `from`, unless it is a line.
    int hits = 0;        ///< That break it; 0 for never.
    float strength = 0;  ///< The load that breaks it, in newtons; 0 for never.
    /// Of a hinge or slider, in radians or metres a second. With a limit it turns back at each end.
    float motor = 0;
    std::optional<Limit> limit;
    Vec2 axis{1, 0};       ///< Of a slider.
    float stiffness = 60;  ///< Of a spring, in newtons a metre.
    Vec2 pulley_a;         ///< The fixed points that a pulley's rope runs over.
    Vec2 pulley_b;

    friend bool operator==(const Joint&, const Joint&) = default;
};

enum class Scenery : std::uint8_t { meadow, harbour, desert, glacier, works, night };
inline constexpr std::array<std::string_view, 6> scenery_names{"meadow",  "harbour", "desert",
                                                               "glacier", "works",   "night"};

struct Level {
    Label title;
    Label hint;  ///< A line that points to the good shot.
    std::string author;
    int tier = 1;
    /// A boss is beaten only by its cores, which are shielded until every other bolt has gone.
    bool boss = false;
    Scenery scenery = Scenery::meadow;
    int par = 0;                   ///< The chain that earns a medal; 0 for a third of the pieces.
    std::vector<PieceDef> pieces;  ///< From back to front.
    std::vector<Joint> joints;

    friend bool operator==(const Level&, const Level&) = default;
};

/// Whether bringing it down counts toward the level.
constexpr bool counts(const PieceDef& piece) {
    return piece.material == Material::core || (!piece.fixed && piece.material != Material::steel);
}

int hits_of(const PieceDef& piece);
int par_of(const Level& level);
/// Whether it has a motor or a belt, and so moves by itself.
bool is_machine(const Level& level);
/// The corners of a box or polygon about the piece's position, anticlockwise. A circle has none.
std::vector<Vec2> corners_of(const Shape& shape);
/// From the piece's position to its farthest point.
float reach_of(const Shape& shape);
/// The box round a shape that is turned by `angle`, about the piece's position.
Aabb bounds_of(const Shape& shape, float angle = 0);

template <class Visitor>
void fields(Visitor& visit, Shape& shape) {
    visit("kind", shape.kind, ShapeKind::polygon);
    if (shape.kind == ShapeKind::box) visit("size", shape.size, limits::side);
    if (shape.kind == ShapeKind::circle) visit("radius", shape.radius, limits::radius);
    if (shape.kind == ShapeKind::polygon) visit.list("corners", shape.corners, max_corners, limits::place);
    visit.check(shape.kind != ShapeKind::polygon || shape.corners.size() >= 3);
}

template <class Visitor>
void fields(Visitor& visit, PieceDef& piece) {
    visit("shape", piece.shape);
    visit("position", piece.position, limits::place);
    visit("angle", piece.angle, limits::angle);
    visit("material", piece.material, Material::steel);
    visit("fixed", piece.fixed);
    visit("hits", piece.hits, limits::hits);
    visit("belt", piece.belt, limits::speed);
}

template <class Visitor>
void fields(Visitor& visit, Joint& joint) {
    visit("type", joint.type, JointType::pulley);
    visit("a", joint.a, Bounds{0, max_pieces});
    visit("b", joint.b, Bounds{0, max_pieces});
    visit("from", joint.from, limits::place);
    visit("to", joint.to, limits::place);
    visit("hits", joint.hits, limits::hits);
    visit("strength", joint.strength, limits::force);
    visit("motor", joint.motor, limits::speed);
    std::optional<Vec2> ends;
    if (joint.limit) ends = Vec2{joint.limit->lower, joint.limit->upper};
    visit("limit", ends, limits::travel);
    if (visit.reading()) joint.limit = ends ? std::optional(Limit{ends->x, ends->y}) : std::nullopt;
    visit("axis", joint.axis, limits::place);
    visit("stiffness", joint.stiffness, limits::force);
    visit("pulley_a", joint.pulley_a, limits::place);
    visit("pulley_b", joint.pulley_b, limits::place);
}

template <class Visitor>
void fields(Visitor& visit, Level& level) {
    visit("title", level.title);
    visit("hint", level.hint);
    // Like a label, these two are no part of the rules, and leave a level's records standing.
    if constexpr (!std::is_same_v<Visitor, FieldHasher>) {
        visit("author", level.author);
        visit("scenery", level.scenery, Scenery::night);
    }
    visit("tier", level.tier, Bounds{1, tiers});
    visit("boss", level.boss);
    visit("par", level.par, Bounds{0, max_pieces});
    visit.list("pieces", level.pieces, max_pieces);
    visit.list("joints", level.joints, max_joints);
    for (const Joint& joint : level.joints)
        visit.check(joint.b < std::ssize(level.pieces) && joint.a.value_or(0) < std::ssize(level.pieces));
}

}  // namespace carom::topple
