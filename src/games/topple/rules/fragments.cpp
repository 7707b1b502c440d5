#include "games/topple/rules/fragments.hpp"

#include <algorithm>
#include <cmath>

namespace carom::topple {
namespace {

/// A plank snaps across its length, along slanting cuts.
std::vector<Triangle> cut_plank(Vec2 size, int parts, Random& random) {
    const Vec2 along = size.x > size.y ? Vec2{size.x, 0} : Vec2{0, size.y};
    const Vec2 across = (size.x > size.y ? Vec2{0, size.y} : Vec2{-size.x, 0}) * 0.5f;
    const auto cut_at = [&](int cut) {
        const float slant = cut < parts ? random.between(-0.3f, 0.3f) : 0;
        return along * ((static_cast<float>(cut) + slant) / static_cast<float>(parts) - 0.5f);
    };
    std::vector<Triangle> triangles;
    Vec2 low = along * -0.5f - across;
    Vec2 high = along * -0.5f + across;
    for (int cut = 1; cut <= parts; ++cut) {
        const Vec2 next_low = cut_at(cut) - across;
        const Vec2 next_high = cut_at(cut) + across;
        triangles.push_back({low, next_low, high});
        triangles.push_back({next_low, next_high, high});
        low = next_low;
        high = next_high;
    }
    return triangles;
}

void remove_fragment(Tick& tick, std::size_t place) {
    const auto at = static_cast<std::ptrdiff_t>(place);
    unless_gone(tick.world.destroy(tick.physics.fragments[place].body));
    tick.physics.fragments.erase(tick.physics.fragments.begin() + at);
    tick.view.fragments.erase(tick.view.fragments.begin() + at);
}

}  // namespace

std::vector<Triangle> cut_up(const Shape& shape, Random& random) {
    if (shape.kind == ShapeKind::box) {
        const float slenderness = std::max(shape.size.x / shape.size.y, shape.size.y / shape.size.x);
        if (slenderness > 2.2f)
            return cut_plank(shape.size, slenderness > 9 ? 4 : slenderness > 5 ? 3 : 2, random);
    }
    std::vector<Vec2> corners = corners_of(shape);
    if (shape.kind == ShapeKind::circle) {
        for (int i = 0; i < 6; ++i)
            corners.push_back(direction(static_cast<float>(i) * pi / 3) * shape.radius);
    }
    Vec2 middle;
    for (const Vec2 corner : corners) middle += corner / static_cast<float>(corners.size());
    middle = mix(middle, corners[random.below(static_cast<int>(corners.size()))], 0.25f);
    std::vector<Triangle> triangles;
    triangles.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
        triangles.push_back({middle, corners[i], corners[(i + 1) % corners.size()]});
    return triangles;
}

void shatter(Tick& tick, std::size_t piece, Vec2 point) {
    const Piece& whole = tick.view.pieces[piece];
    if (whole.material == Material::balloon) return;
    const Vec2 turn = direction(whole.angle);
    const Vec2 velocity = tick.world.state(tick.physics.pieces[piece].body).value_or(BodyState{}).velocity;
    for (Triangle corners : cut_up(tick.view.level->pieces[piece].shape, tick.random)) {
        const Vec2 centre = (corners[0] + corners[1] + corners[2]) / 3;
        // Shrunk a little, so that they start apart.
        for (Vec2& corner : corners) corner = (corner - centre) * 0.9f;
        const Vec2 position = whole.position + rotated(centre, turn);
        const float speed = tick.random.between(1, 3.5f);
        const float spin = tick.random.between(-4, 4);
        // They land on shelves but pass through loose pieces, which they would otherwise wedge in their
        // place.
        const auto body = tick.world.create(
            BodyDef{.position = position,
                    .angle = whole.angle,
                    .velocity = velocity * 0.4f + normalized(position - point) * speed,
                    .angular_velocity = spin,
                    .shapes = {{.geometry = Polygon{{corners.begin(), corners.end()}},
                                .material = {.restitution = 0.2f},
                                .filter = {category::fragment, category::wall | category::fixed}}},
                    .gravity_scale = 1.6f});
        if (!body) continue;
        if (tick.view.fragments.size() == max_fragments) remove_fragment(tick, 0);
        tick.physics.fragments.push_back({*body});
        tick.view.fragments.push_back(
            {pose_at(position, whole.angle), whole.material, corners, ticks_in(1.8f)});
    }
}

void follow_fragments(Tick& tick) {
    for (std::size_t i = tick.view.fragments.size(); i-- > 0;) {
        Fragment& fragment = tick.view.fragments[i];
        const auto body = tick.world.state(tick.physics.fragments[i].body);
        if (body) move_pose(fragment, *body);
        if (!body || --fragment.ticks_left <= 0 || !field.grown(3).contains(fragment.position))
            remove_fragment(tick, i);
    }
}

}  // namespace carom::topple
