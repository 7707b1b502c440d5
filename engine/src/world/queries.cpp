// The public calls that ask what is where.

#include <algorithm>
#include <cmath>

#include <carom/world.hpp>

#include "geometry/manifold.hpp"
#include "geometry/tolerances.hpp"
#include "simd/sort.hpp"
#include "world/parts.hpp"
#include "world/probe.hpp"

namespace carom {
namespace {

/// The shapes near `box` for which `test(hull, body)` holds.
template <class Test>
std::vector<ShapeId> find_shapes(const detail::State& state, const Aabb& box, std::uint32_t mask, Test test) {
    std::vector<ShapeId> found;
    state.tree.query(box, [&](detail::Index index) {
        const detail::Shape& shape = state.shapes[index];
        if ((shape.filter.category & mask) != 0 && test(state.hull(shape), state.bodies[shape.body])) {
            found.push_back(state.shape_records[index].id);
        }
    });
    detail::sort_all(found);
    // The pieces of an outline have one name.
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

/// Whether the shape is a piece of an outline that holds the point.
bool is_in_other_piece(const detail::State& state, detail::Index piece, Vec2 point) {
    const detail::Body& body = state.bodies[state.shapes[piece].body];
    bool inside = false;
    state.tree.query({point, point}, [&](detail::Index other) {
        inside =
            inside || (other != piece && state.shape_records[other].id == state.shape_records[piece].id &&
                       detail::distance_to(state.hull(state.shapes[other]),
                                           unrotated(point - body.centre, body.turn)) < 0.0f);
    });
    return inside;
}

void list_contacts(const detail::State& state, const detail::Pair& pair, std::vector<ContactPoint>& points) {
    if (pair.load() <= 0.0f || state.shapes[pair.shape_a].unpaired || state.shapes[pair.shape_b].unpaired)
        return;
    const detail::Manifold& manifold = pair.manifold;
    const Vec2 along = perpendicular(manifold.normal);
    for (int i = 0; i < 2; ++i) {
        if (pair.normal_force[i] <= 0.0f) continue;
        const Vec2 arm = manifold.arm_b + along * (i == 0 ? 0.0f : manifold.span);
        points.push_back({.a = state.shape_records[pair.shape_a].id,
                          .b = state.shape_records[pair.shape_b].id,
                          .point = state.bodies[pair.body_b].centre + arm,
                          .normal = manifold.normal,
                          .force = (manifold.normal + along * (pair.friction_force / pair.load())) *
                                   pair.normal_force[i]});
    }
}

}  // namespace

std::span<const TouchEvent> World::events() const {
    return parts_->state.events;
}

std::span<const ImpactEvent> World::impacts() const {
    return parts_->state.impacts;
}

std::span<const BreakEvent> World::broken_joints() const {
    return parts_->state.broken_joints;
}

std::vector<ContactPoint> World::contacts() const {
    const detail::State& state = parts_->state;
    std::vector<ContactPoint> points;
    for (const detail::Pair& pair : state.pairs) list_contacts(state, pair, points);
    for (const detail::Pair& pair : state.sleeping_pairs) list_contacts(state, pair, points);
    return points;
}

std::vector<ShapeId> World::shapes_at(Vec2 point, std::uint32_t mask) const {
    return find_shapes(parts_->state, {point, point}, mask, [&](const auto& hull, const auto& body) {
        return detail::distance_to(hull, unrotated(point - body.centre, body.turn)) <= 0.0f;
    });
}

std::vector<ShapeId> World::shapes_in(const Aabb& box, std::uint32_t mask) const {
    if (!(box.min.x <= box.max.x && box.min.y <= box.max.y)) return {};
    // The tree's empty boxes lie at the largest float, which a query must stay short of.
    const auto finite = [](Vec2 v) {
        return Vec2{detail::within(v.x, 1.0e30f), detail::within(v.y, 1.0e30f)};
    };
    return find_shapes(
        parts_->state, {finite(box.min), finite(box.max)}, mask, [&](const auto& hull, const auto& body) {
            // Only the part of the box within the shape's own bounds matters, however large the box is.
            const Aabb bounds = detail::bounds_of(hull, body.turn);
            const Vec2 low = box.min - body.centre;
            const Vec2 high = box.max - body.centre;
            if (!bounds.overlaps({low, high})) return false;
            const Aabb wide = bounds.grown(1.0f);
            const float left = std::max(low.x, wide.min.x), right = std::min(high.x, wide.max.x);
            const float bottom = std::max(low.y, wide.min.y), top = std::min(high.y, wide.max.y);
            const detail::CornerGroup corners{{left, right, right, left},
                                              {bottom, bottom, top, top},
                                              {0, 1, 0, -1},
                                              {-1, 0, 1, 0},
                                              {-bottom, right, top, -left}};
            detail::Manifold manifold;
            detail::collide({{&corners, 4}, {1.0f, 0.0f}}, {hull, body.turn}, {}, 0.0f, manifold);
            return manifold.gap[0] <= 0.0f;
        });
}

std::optional<RayHit> World::cast_ray(Vec2 from, Vec2 to, std::uint32_t mask) const {
    using detail::BoxTree;
    const detail::State& state = parts_->state;
    const Vec2 along = to - from;
    if (!std::isfinite(dot(along, along)) || along == Vec2{}) return {};

    std::optional<RayHit> first;
    BoxTree::Sweep sweep{{from, from}, along};
    state.tree.cast(sweep, [&](detail::Index index) {
        const detail::Shape& shape = state.shapes[index];
        if ((shape.filter.category & mask) == 0 || !detail::is_solid(state, index)) return;
        const detail::Body& body = state.bodies[shape.body];
        const auto entry = detail::ray_entry(state.hull(shape), unrotated(from - body.centre, body.turn),
                                             unrotated(along, body.turn));
        if (!entry) return;
        const ShapeId id = state.shape_records[index].id;
        if (first && std::pair{first->fraction, first->shape} < std::pair{entry->fraction, id}) return;
        if (state.has(index, detail::ShapeTraits::piece) && is_in_other_piece(state, index, from)) return;
        first = {id, from + along * entry->fraction, rotated(entry->normal, body.turn), entry->fraction};
        sweep.limit = entry->fraction + detail::tolerance::cast_overrun;
    });
    return first;
}

}  // namespace carom
