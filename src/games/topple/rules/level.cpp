#include "games/topple/rules/level.hpp"

#include <algorithm>

namespace carom::topple {

int hits_of(const PieceDef& piece) {
    const MaterialInfo& info = info_of(piece.material);
    return piece.hits.value_or(piece.fixed ? info.fixed_hits : info.hits);
}

int par_of(const Level& level) {
    if (level.par > 0) return level.par;
    return std::max(static_cast<int>(std::ranges::count_if(level.pieces, counts)) / 3, 1);
}

bool is_machine(const Level& level) {
    return std::ranges::any_of(level.pieces, [](const PieceDef& piece) { return piece.belt != 0; }) ||
           std::ranges::any_of(level.joints, [](const Joint& joint) { return joint.motor != 0; });
}

std::vector<Vec2> corners_of(const Shape& shape) {
    if (shape.kind == ShapeKind::circle) return {};
    const Vec2 half = shape.size * 0.5f;
    if (shape.kind == ShapeKind::box) return {-half, {half.x, -half.y}, half, {-half.x, half.y}};
    std::vector<Vec2> corners = shape.corners;
    float area = 0;
    for (std::size_t i = 0; i < corners.size(); ++i)
        area += cross(corners[i], corners[(i + 1) % corners.size()]);
    if (area < 0) std::ranges::reverse(corners);
    return corners;
}

float reach_of(const Shape& shape) {
    if (shape.kind == ShapeKind::circle) return shape.radius;
    if (shape.kind == ShapeKind::box) return length(shape.size) * 0.5f;
    float reach = 0;
    for (const Vec2 corner : shape.corners) reach = std::max(reach, length(corner));
    return reach;
}

Aabb bounds_of(const Shape& shape, float angle) {
    if (shape.kind == ShapeKind::circle) return Aabb{}.grown(shape.radius);
    const Vec2 turn = direction(angle);
    if (shape.kind == ShapeKind::box) {
        const Vec2 spread{std::abs(turn.x), std::abs(turn.y)};
        return Aabb::around({}, Vec2{dot(shape.size, spread), dot(shape.size, {spread.y, spread.x})} * 0.5f);
    }
    Aabb box = Aabb::around(rotated(shape.corners.front(), turn), {});
    for (const Vec2 corner : shape.corners) {
        const Vec2 at = rotated(corner, turn);
        box = {{std::min(box.min.x, at.x), std::min(box.min.y, at.y)},
               {std::max(box.max.x, at.x), std::max(box.max.y, at.y)}};
    }
    return box;
}

}  // namespace carom::topple
