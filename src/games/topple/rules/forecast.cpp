#include "games/topple/rules/forecast.hpp"

#include <algorithm>
#include <cmath>

#include <carom/sweep.hpp>

#include "games/topple/rules/tuning.hpp"

namespace carom::topple {
namespace {

/// The share of the travel at which the ball meets a piece. A polygon is taken for its box.
std::optional<float> meeting_of(const View& view, std::size_t place, Vec2 start, Vec2 travel, float radius) {
    const Piece& piece = view.pieces[place];
    const Shape& shape = view.level->pieces[place].shape;
    const Vec2 offset = start - piece.position;
    const float along = std::clamp(-dot(offset, travel) / dot(travel, travel), 0.0f, 1.0f);
    if (length(offset + travel * along) > reach_of(shape) + radius) return std::nullopt;
    const Vec2 turn = direction(piece.angle);
    const auto hit = sweep_circle(unrotated(offset, turn), radius, unrotated(travel, turn), bounds_of(shape),
                                  shape.kind == ShapeKind::circle ? shape.radius : 0);
    return hit ? std::optional(hit->fraction) : std::nullopt;
}

}  // namespace

Flight flight_from(const View& view, Vec2 start, Vec2 heading) {
    // The flattest ball crosses the field ten times on its way up and down.
    constexpr int most_legs = 16;
    constexpr float far = 1000;
    const float radius = view.ball_radius();
    const Aabb room = Aabb{{field.min.x, tray_top}, field.max}.grown(-radius);
    Flight flight{.path = {start}};
    for (int leg = 0; leg < most_legs; ++leg) {
        const auto distance_to = [](float from, float low, float high, float way) {
            return way == 0 ? far : std::max(((way > 0 ? high : low) - from) / way, 0.0f);
        };
        const float to_side = distance_to(start.x, room.min.x, room.max.x, heading.x);
        const float to_end = distance_to(start.y, room.min.y, room.max.y, heading.y);
        float distance = std::min(to_side, to_end);
        const Vec2 travel = heading * distance;
        const float whole = distance;
        for (std::size_t i = 0; i < view.pieces.size() && dot(travel, travel) > 0; ++i) {
            if (view.pieces[i].standing != Standing::up) continue;
            const std::optional<float> share = meeting_of(view, i, start, travel, radius);
            if (!share || *share * whole >= distance) continue;
            distance = *share * whole;
            flight.piece = i;
        }
        const Vec2 end = start + heading * distance;
        for (std::size_t i = 0; i < view.links.size(); ++i) {
            if (crossing_of(view, i, start, end)) flight.lines.push_back(i);
        }
        flight.path.push_back(end);
        flight.distance += distance;
        if (flight.piece || (to_end <= to_side && heading.y < 0)) break;
        (to_side < to_end ? heading.x : heading.y) *= -1;
        start = end;
    }
    return flight;
}

std::vector<Flight> sighted_flights(const View& view) {
    std::vector<Flight> flights;
    for (const Ball& ball : view.balls) {
        if (!view.has(Perk::sight) || ball.waiting || ball.heading.y >= 0 || ball.position.y < tray_top)
            continue;
        Flight flight = flight_from(view, ball.position, ball.heading);
        if (!flight.piece) flights.push_back(std::move(flight));
    }
    return flights;
}

std::optional<Vec2> crossing_of(const View& view, std::size_t joint, Vec2 from, Vec2 to) {
    const Joint& each = view.level->joints[joint];
    if (!is_line(each.type) || each.hits == 0 || !view.links[joint].whole) return std::nullopt;
    const std::vector<Vec2> path = view.path_of(joint);
    const Vec2 travel = to - from;
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        const Vec2 line = path[i + 1] - path[i];
        const float slant = cross(travel, line);
        if (slant == 0) continue;
        const float on_travel = cross(path[i] - from, line) / slant;
        const float on_line = cross(path[i] - from, travel) / slant;
        // With a margin, since a line that swings could otherwise slip between two ticks of the ball.
        const float margin = 0.15f / length(travel);
        if (on_travel >= -margin && on_travel <= 1 + margin && on_line >= 0 && on_line <= 1)
            return path[i] + line * on_line;
    }
    return std::nullopt;
}

Vec2 turned_toward(Vec2 heading, Vec2 goal, float most) {
    const float angle = angle_of({dot(heading, goal), cross(heading, goal)});
    return rotated(heading, direction(std::clamp(angle, -most, most)));
}

Vec2 rebound_heading(float seat) {
    return direction(pi / 2 - seat * tuning::widest_rebound);
}

}  // namespace carom::topple
