#include "games/breakout/rules/contact.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <carom/sweep.hpp>

namespace carom::breakout {
namespace {

/// Touches within this many pixels of travel are simultaneous. It is well above the rounding of a position
/// in the largest field, and well below what can be seen.
constexpr float same_instant_pixels = 0.005f;

bool is_side(Vec2 normal) {
    return normal.x == 0 || normal.y == 0;
}

/// The box that closes the gap between two bricks along the axis `along`, reaching over their rounded
/// corners, if they face each other across less than `widest`.
std::optional<Aabb> seam_between(const Brick& first, const Brick& second, float Vec2::* along,
                                 float Vec2::* across, float widest) {
    const float gap = second.box.min.*along - first.box.max.*along;
    if (gap < 0 || gap >= widest) return std::nullopt;
    Aabb seam;
    seam.min.*along = first.box.max.*along - first.corner_radius;
    seam.max.*along = second.box.min.*along + second.corner_radius;
    seam.min.*across = std::max(first.box.min.*across, second.box.min.*across);
    seam.max.*across = std::min(first.box.max.*across, second.box.max.*across);
    if (seam.min.*across >= seam.max.*across) return std::nullopt;
    return seam;
}

/// One query: keeps the earliest touches of those that it is shown.
class ContactSearch {
public:
    ContactSearch(const View& view, Vec2 position, Vec2 travel)
        : view_(view), position_(position), travel_(travel), radius_(view.rules.ball.radius) {
        sweep_as_far_as(1);
    }

    void try_walls() {
        const Vec2 field = view_.rules.field;
        if (swept_.min.x <= 0) try_wall(position_.x - radius_, {1, 0});
        if (swept_.max.x >= field.x) try_wall(field.x - radius_ - position_.x, {-1, 0});
        if (swept_.min.y <= 0) try_wall(position_.y - radius_, {0, 1});
        // A floor that closes above a ball does not bring it back.
        if (view_.floor > 0 && swept_.max.y >= field.y && position_.y < field.y)
            try_wall(field.y - radius_ - position_.y, {0, -1});
    }

    void try_bricks(Sight sight) {
        // The swept box is wider than any seam, so it cannot reach one without reaching a brick.
        bool is_beside_a_brick = false;
        for_each_seen(swept_, sight, [&](int id) {
            is_beside_a_brick = true;
            const Brick& brick = view_.bricks[id];
            if (const auto hit = sweep(brick.box, brick.corner_radius)) offer(*hit, id);
        });
        if (!is_beside_a_brick) return;
        try_seams(sight, &Vec2::x, &Vec2::y);
        try_seams(sight, &Vec2::y, &Vec2::x);
    }

    /// A side that is touched at the same instant as a corner decides alone, as a flat wall would.
    Contact result() const {
        const auto touches = found_.touches();
        if (touches.size() < 2 || std::ranges::none_of(touches, is_side, &Touch::normal)) return found_;
        Contact sides;
        sides.fraction = found_.fraction;
        for (const Touch& touch : touches) {
            if (is_side(touch.normal)) sides.add(touch);
        }
        return sides;
    }

private:
    void sweep_as_far_as(float fraction) {
        const Vec2 end = position_ + travel_ * fraction;
        swept_ = Aabb{{std::min(position_.x, end.x), std::min(position_.y, end.y)},
                      {std::max(position_.x, end.x), std::max(position_.y, end.y)}}
                     .grown(radius_ + 2 * same_instant_pixels);
    }

    std::optional<SweepHit> sweep(const Aabb& box, float corner_radius) const {
        if (!box.overlaps(swept_)) return std::nullopt;
        return sweep_circle(position_, radius_, travel_, box, corner_radius);
    }

    void try_wall(float distance, Vec2 normal) {
        const float closing = -dot(travel_, normal);
        if (closing > 0 && distance <= closing)
            offer({std::max(distance, 0.0f) / closing, normal}, Touch::field_wall);
    }

    template <class Visit>
    void for_each_seen(Aabb area, Sight sight, const Visit& visit) const {
        view_.standing_bricks.for_each_in(area, [&](int id) {
            if (sight == Sight::everything || view_.bricks[id].kind != BrickKind::invisible) visit(id);
        });
    }

    /// Only the side of a seam that the ball flies toward can stop it, so the bricks that matter lie in a
    /// strip across its leading half.
    void try_seams(Sight sight, float Vec2::* along, float Vec2::* across) {
        Aabb strip = swept_;
        const float beyond = radius_ + view_.rules.bricks.corner_radius;
        strip.min.*along -= beyond;
        strip.max.*along += beyond;
        if (travel_.*across > 0) {
            strip.min.*across = position_.*across;
        } else {
            strip.max.*across = position_.*across;
        }
        // More than this are near only if they are far smaller than the ball, and then a seam that is missed
        // is a slight bump.
        std::array<int, 48> near;
        std::size_t count = 0;
        for_each_seen(strip, sight, [&](int id) {
            if (count < near.size()) near[count++] = id;
        });
        for (const int first : std::span(near).first(count)) {
            // The ball's centre has to come level with a seam, so none that starts past it matters.
            const Brick& brick = view_.bricks[first];
            if (brick.box.max.*along - brick.corner_radius > swept_.max.*along - radius_) continue;
            for (const int second : std::span(near).first(count)) try_seam(first, second, along, across);
        }
    }

    /// The nearer brick takes the hit; both do if the ball meets the very middle.
    void try_seam(int first, int second, float Vec2::* along, float Vec2::* across) {
        const auto seam = seam_between(view_.bricks[first], view_.bricks[second], along, across, 2 * radius_);
        const auto hit = seam ? sweep(*seam, 0) : std::nullopt;
        if (!hit || hit->normal.*along != 0) return;
        const float middle = (view_.bricks[first].box.max.*along + view_.bricks[second].box.min.*along) / 2;
        const float past_middle = (position_ + travel_ * hit->fraction).*along - middle;
        if (past_middle <= same_instant_pixels) offer(*hit, first);
        if (past_middle >= -same_instant_pixels) offer(*hit, second);
    }

    void offer(SweepHit hit, int brick) {
        const float later_by = (hit.fraction - found_.fraction) * length(travel_);
        if (later_by > same_instant_pixels) return;
        if (later_by < -same_instant_pixels) found_.clear();
        found_.fraction = std::min(found_.fraction, hit.fraction);
        found_.add({hit.normal, brick});
        sweep_as_far_as(found_.fraction);
    }

    const View& view_;
    Vec2 position_;
    Vec2 travel_;
    float radius_;
    Aabb swept_;  ///< Holds the ball all the way to the earliest touch found so far.
    Contact found_;
};

}  // namespace

void Contact::add(Touch touch) {
    for (Touch& known : std::span(touches_.data(), count_)) {
        if (known.brick != touch.brick || touch.brick == Touch::field_wall) continue;
        // A brick's corner and the seam beside it can be met together.
        if (is_side(touch.normal)) known = touch;
        return;
    }
    if (count_ < touches_.size()) touches_[count_++] = touch;
}

Vec2 Contact::normal() const {
    Vec2 sum;
    for (const Touch& touch : touches()) sum += touch.normal;
    return normalized(sum);
}

Vec2 Contact::mirrored(Vec2 heading) const {
    if (!std::ranges::all_of(touches(), is_side, &Touch::normal)) {
        const Vec2 joint = normal();
        return normalized(heading - joint * (2 * dot(heading, joint)));
    }
    for (const Touch& touch : touches()) {
        if (touch.normal.x != 0) heading.x = std::copysign(heading.x, touch.normal.x);
        if (touch.normal.y != 0) heading.y = std::copysign(heading.y, touch.normal.y);
    }
    return heading;
}

Contact first_contact(const View& view, Vec2 position, Vec2 travel, Sight sight) {
    ContactSearch search(view, position, travel);
    search.try_walls();
    search.try_bricks(sight);
    return search.result();
}

Vec2 legal_heading(const BallRules& rules, Vec2 heading, Vec2 normal) {
    const Vec2 flattest = direction(radians(rules.flattest_degrees));
    if (std::abs(heading.y) >= flattest.y) return heading;
    // The heading lies between two legal ones, so if it leaves the surface, at least one of them does.
    const Vec2 nearer{std::copysign(flattest.x, heading.x), std::copysign(flattest.y, heading.y)};
    return dot(nearer, normal) >= 0 ? nearer : Vec2{nearer.x, -nearer.y};
}

Vec2 upward(float angle) {
    const Vec2 turn = direction(angle);
    return {turn.y, -turn.x};
}

Vec2 rebound_heading(const BallRules& rules, float seat) {
    return legal_heading(rules, upward(seat * radians(rules.rebound_degrees)));
}

}  // namespace carom::breakout
