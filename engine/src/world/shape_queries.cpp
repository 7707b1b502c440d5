// The public calls that measure one shape against others.

#include <algorithm>
#include <tuple>

#include "geometry/tolerances.hpp"
#include "simd/sort.hpp"
#include "world/parts.hpp"
#include "world/probe.hpp"
#include "world/validate.hpp"

namespace carom {
namespace {

using detail::Index;
using detail::PlacedHull;

Status check_probe(const Probe& probe) {
    if (std::holds_alternative<Outline>(probe.geometry)) return Error{"geometry", "must be convex"};
    if (Status status = detail::validate(probe.geometry); !status) return status;
    return detail::Checker{}.vector("position", probe.position).number("angle", probe.angle).status();
}

/// `groups` holds its corners.
PlacedHull hull_of(const Probe& probe, std::vector<detail::CornerGroup>& groups) {
    if (const auto* circle = std::get_if<Circle>(&probe.geometry))
        return {{{.radius = circle->radius}, {1.0f, 0.0f}}, probe.position};
    const detail::Core core = detail::core_of({.geometry = probe.geometry});
    if (core.corners.size() > 1) detail::append_groups(core, {}, groups);
    const detail::Hull hull{groups.data(), static_cast<int>(core.corners.size()), core.radius, core.centroid};
    return {{hull, direction(probe.angle)}, probe.position};
}

/// One, or the convex pieces of an outline. None for a stale handle.
std::vector<Index> pieces_named(const detail::State& state, ShapeId id) {
    std::vector<Index> pieces;
    if (id.body.index >= state.bodies.size()) return pieces;
    state.for_each_shape_of(id.body.index, [&](Index shape) {
        if (state.shape_records[shape].id == id) pieces.push_back(shape);
    });
    return pieces;
}

}  // namespace

Result<std::optional<RayHit>> World::cast_shape(const Probe& probe, Vec2 travel, std::uint32_t mask) const {
    if (const Status status = check_probe(probe); !status) return status.error();
    if (const Status status = detail::Checker{}.vector("travel", travel).status(); !status)
        return status.error();
    const detail::State& state = parts_->state;
    std::vector<detail::CornerGroup> groups;
    const PlacedHull hull = hull_of(probe, groups);
    std::optional<RayHit> first;
    Index serial = 0;
    const Aabb bounds = detail::bounds_of(hull.shape.hull, hull.shape.turn);
    detail::BoxTree::Sweep sweep{{bounds.min + hull.position, bounds.max + hull.position}, travel};
    state.tree.cast(sweep, [&](Index shape) {
        if ((state.shapes[shape].filter.category & mask) == 0 || !detail::is_solid(state, shape)) return;
        const auto hit = hull.cast_at(state, shape, travel);
        if (!hit || (first && std::pair{first->fraction, serial} <
                                  std::pair{hit->fraction, state.shapes[shape].serial}))
            return;
        first = {state.shape_records[shape].id, hit->closest.point_a, hit->closest.normal, hit->fraction};
        serial = state.shapes[shape].serial;
        sweep.limit = hit->fraction + detail::tolerance::cast_overrun;
    });
    return first;
}

Result<std::vector<NearShape>> World::shapes_near(const Probe& probe, float distance,
                                                  std::uint32_t mask) const {
    if (const Status status = check_probe(probe); !status) return status.error();
    if (const Status status = detail::Checker{}.not_negative("distance", distance).status(); !status)
        return status.error();
    const detail::State& state = parts_->state;
    std::vector<detail::CornerGroup> groups;
    const PlacedHull hull = hull_of(probe, groups);
    std::vector<std::pair<NearShape, Index>> pieces;
    hull.for_each_near(state, {}, distance, mask, [&](Index shape) {
        const ClosestPoints closest = hull.closest_to(state, shape);
        if (closest.distance <= distance)
            pieces.push_back({{state.shape_records[shape].id, closest}, state.shapes[shape].serial});
    });
    // An outline is listed once, by its nearest piece.
    detail::sort_all(pieces, [](const auto& p, const auto& q) {
        return std::tuple{p.first.shape, p.first.closest.distance, p.second} <
               std::tuple{q.first.shape, q.first.closest.distance, q.second};
    });
    std::vector<NearShape> found;
    for (const auto& [piece, serial] : pieces) {
        if (found.empty() || found.back().shape != piece.shape) found.push_back(piece);
    }
    detail::sort_all(found, [](const NearShape& p, const NearShape& q) {
        return std::pair{p.closest.distance, p.shape} < std::pair{q.closest.distance, q.shape};
    });
    return found;
}

Result<ClosestPoints> World::closest_points(ShapeId a, ShapeId b) const {
    constexpr const char* stale = "is not a shape of this world: it was destroyed, or never created";
    const detail::State& state = parts_->state;
    const std::vector<Index> of_a = pieces_named(state, a);
    const std::vector<Index> of_b = pieces_named(state, b);
    if (of_a.empty() || of_b.empty()) return Error{of_a.empty() ? "a" : "b", stale};
    const detail::Body& body = state.bodies[b.body.index];
    std::optional<ClosestPoints> best;
    for (const Index second : of_b) {
        const PlacedHull hull{{state.hull(state.shapes[second]), body.turn}, body.centre};
        for (const Index first : of_a) {
            const ClosestPoints closest = hull.closest_to(state, first);
            if (!best || closest.distance < best->distance) best = closest;
        }
    }
    return *best;
}

}  // namespace carom
