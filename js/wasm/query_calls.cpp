// The calls that change nothing: reports, queries and geometry.

#include <span>

#include "call.hpp"

namespace carom::js {
namespace {

template <class Item>
const double* reply_with_list(std::span<const Item> items) {
    reply(items.size());
    for (Item item : items) stream(item);
    return stream.reply();
}

std::uint32_t take_mask() {
    return take(Filter{}.mask);
}

}  // namespace

CAROM_CALL(world_events) {
    return reply_with_list(world->events());
}

CAROM_CALL(world_impacts) {
    return reply_with_list(world->impacts());
}

CAROM_CALL(world_broken_joints) {
    return reply_with_list(world->broken_joints());
}

CAROM_CALL(world_contacts) {
    return reply_with_list<ContactPoint>(world->contacts());
}

CAROM_CALL(shapes_at) {
    const auto point = take<Vec2>();
    return reply_with_list<ShapeId>(world->shapes_at(point, take_mask()));
}

CAROM_CALL(shapes_in) {
    const auto box = take<Aabb>();
    return reply_with_list<ShapeId>(world->shapes_in(box, take_mask()));
}

CAROM_CALL(cast_ray) {
    const auto from = take<Vec2>();
    const auto to = take<Vec2>();
    return reply(world->cast_ray(from, to, take_mask()));
}

CAROM_CALL(cast_shape) {
    const auto probe = take<Probe>();
    const auto travel = take<Vec2>();
    return reply_or_refuse(world->cast_shape(probe, travel, take_mask()));
}

CAROM_CALL(shapes_near) {
    const auto probe = take<Probe>();
    const auto distance = take<float>();
    return reply_or_refuse(world->shapes_near(probe, distance, take_mask()));
}

CAROM_CALL(closest_points) {
    const auto a = take<ShapeId>();
    return reply_or_refuse(world->closest_points(a, take<ShapeId>()));
}

CAROM_CALL(direction_of_angle) {
    return reply(direction(take<float>()));
}

CAROM_CALL(angle_of_vector) {
    return reply(angle_of(take<Vec2>()));
}

CAROM_CALL(cut_outline) {
    return reply_with_list<Polygon>(convex_pieces(take<Outline>()));
}

}  // namespace carom::js
