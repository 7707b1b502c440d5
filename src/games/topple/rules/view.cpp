#include "games/topple/rules/view.hpp"

#include <algorithm>
#include <cmath>

#include "games/topple/rules/tuning.hpp"

namespace carom::topple {
namespace {

template <class Test>
int count_places(std::size_t size, const Test& holds) {
    int count = 0;
    for (std::size_t place = 0; place < size; ++place) count += holds(place) ? 1 : 0;
    return count;
}

bool is_standing_core(const Piece& piece) {
    return piece.material == Material::core && piece.standing == Standing::up;
}

}  // namespace

bool View::has(Perk perk) const {
    return std::ranges::find(perks, perk) != perks.end();
}

const Tray& View::tray_near(float x) const {
    return partner && std::abs(partner->tray.x - x) < std::abs(tray.x - x) ? partner->tray : tray;
}

bool View::can_launch() const {
    return std::ranges::any_of(balls, &Ball::waiting);
}

float View::ball_radius() const {
    return tuning::ball_radius * (has(Perk::big_ball) ? 1.5f : 1.0f);
}

float View::ball_speed() const {
    const float speed = tuning::ball_speed + tuning::speed_per_tier * static_cast<float>(level->tier - 1);
    return speed * (has(Perk::all_in) ? 1.05f : 1.0f);
}

std::optional<Tray> View::second_tray() const {
    if (!has(Perk::mirror)) return std::nullopt;
    return Tray{-tray.x, -tray.previous_x, 0.45f * tuning::tray_width};
}

Vec2 View::moon_of(const Ball& ball, float blend) const {
    constexpr int orbit_ticks = ticks_in(0.9f);
    const float turns = (static_cast<float>(ticks % orbit_ticks) + blend) / orbit_ticks;
    return mix(ball.previous, ball.position, blend) + direction(2 * pi * turns) * (ball_radius() + 0.9f);
}

int View::cores() const {
    return static_cast<int>(std::ranges::count(pieces, Material::core, &Piece::material));
}

int View::cores_up() const {
    return static_cast<int>(std::ranges::count_if(pieces, is_standing_core));
}

int View::pieces_counted() const {
    return static_cast<int>(std::ranges::count_if(level->pieces, counts));
}

int View::pieces_down() const {
    return count_places(pieces.size(), [&](std::size_t i) {
        return pieces[i].standing != Standing::up && counts(level->pieces[i]);
    });
}

std::optional<int> View::pieces_to_win() const {
    if (level->boss && cores() > 0) return std::nullopt;
    return (pieces_counted() * 4 + 4) / 5;
}

bool View::guards_core(std::size_t joint) const {
    const Joint& each = level->joints[joint];
    return level->boss && each.hits > 0 && level->pieces[each.b].material != Material::core;
}

int View::guards() const {
    return count_places(links.size(), [&](std::size_t i) { return guards_core(i); });
}

int View::guards_left() const {
    return count_places(links.size(), [&](std::size_t i) { return links[i].whole && guards_core(i); });
}

std::optional<Target> View::target_near(Vec2 point) const {
    std::optional<Target> nearest;
    const auto consider = [&](const Target& target) {
        if (!nearest || length(target.point - point) < length(nearest->point - point)) nearest = target;
    };
    for (std::size_t i = 0; i < links.size(); ++i) {
        if (!links[i].whole || !guards_core(i)) continue;
        const Joint& joint = level->joints[i];
        const std::vector<Vec2> path = path_of(i);
        consider({is_line(joint.type) ? mix(path[0], path[1], 0.5f) : pieces[joint.b].position, true, i});
    }
    if (nearest) return nearest;
    const bool has_cores = cores_up() > 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const bool is_left = pieces[i].standing == Standing::up && counts(level->pieces[i]);
        if (has_cores ? is_standing_core(pieces[i]) : is_left) consider({pieces[i].position, false, i});
    }
    return nearest;
}

std::optional<std::size_t> View::winning_fall() const {
    if (phase != Phase::playing) return std::nullopt;
    // Those that will cross the line within a third of a second, at the speed that they have.
    std::optional<std::size_t> last_core;
    std::optional<std::size_t> last_piece;
    int cores_falling = 0;
    int falling = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const Piece& piece = pieces[i];
        if (piece.standing != Standing::up || !counts(level->pieces[i]) ||
            piece.position.y + piece.velocity().y / 3 > down_line) {
            continue;
        }
        ++falling;
        last_piece = i;
        if (piece.material != Material::core) continue;
        ++cores_falling;
        last_core = i;
    }
    if (cores_falling > 0 && cores_falling == cores_up()) return last_core;
    const std::optional<int> needed = pieces_to_win();
    return needed && pieces_down() + falling >= *needed ? last_piece : std::nullopt;
}

Vec2 View::carried(std::optional<int> piece, Vec2 point, float blend) const {
    if (!piece) return point;
    const PieceDef& was = level->pieces[*piece];
    const Piece& now = pieces[*piece];
    return now.position_at(blend) + rotated(point - was.position, direction(now.angle_at(blend) - was.angle));
}

std::vector<Vec2> View::path_of(std::size_t joint, float blend) const {
    const Joint& each = level->joints[joint];
    const Vec2 from = carried(each.a, each.from, blend);
    const Vec2 to = carried(each.b, each.to, blend);
    if (each.type == JointType::pulley) return {from, each.pulley_a, each.pulley_b, to};
    return {from, to};
}

}  // namespace carom::topple
