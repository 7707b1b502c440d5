#include "games/topple/rules/shots.hpp"

#include <cmath>

#include "games/topple/rules/building.hpp"
#include "games/topple/rules/tray.hpp"
#include "games/topple/rules/tuning.hpp"

namespace carom::topple {
namespace {

/// Whether it has reached the tray's height.
bool drop_rubble(Tick& tick, const Shot& shot) {
    constexpr float radius = 0.4f;
    View& view = tick.view;
    if (shot.position.y > tray_top + radius) return false;
    const bool hits = std::abs(shot.position.x - view.tray.x) <= view.tray.width / 2 + radius;
    tick.report({EventKind::broke, shot.position, Material::stone, hits ? 2.5f : 0.5f});
    if (!hits || !view.dent_ticks) return true;
    view.dent_ticks = tuning::dent_ticks;
    spill_cargo(tick);
    return true;
}

/// Whether it has ended.
bool fly(Tick& tick, Shot& shot) {
    shot.previous = shot.position;
    shot.position += shot.velocity * tick_seconds;
    if (shot.kind == ShotKind::rubble) return drop_rubble(tick, shot);
    const auto hit = tick.world.cast_ray(shot.previous, shot.position, category::building);
    const auto piece = hit ? tick.piece_of(hit->shape.body) : std::nullopt;
    if (!piece) return !field.contains(shot.position) || (shot.velocity.y < 0 && shot.position.y < down_line);
    const float impulse = shot.kind == ShotKind::rock ? 16 : shot.kind == ShotKind::splinter ? 4 : 8;
    strike_piece(tick, *piece, hit->point, normalized(shot.velocity) * impulse);
    if (shot.kind == ShotKind::meteor) blast(tick, hit->point, 2);
    return true;
}

}  // namespace

void shoot(Tick& tick, ShotKind kind, Vec2 from, Vec2 heading, Material material) {
    constexpr float speed = 20;
    if (tick.view.shots.size() < max_shots)
        tick.view.shots.push_back({from, from, normalized(heading) * speed, kind, material});
}

void fly_shots(Tick& tick) {
    std::vector<Shot>& shots = tick.view.shots;
    for (std::size_t i = shots.size(); i-- > 0;) {
        // A copy, since what it breaks can throw further shots.
        Shot shot = shots[i];
        const bool has_ended = fly(tick, shot);
        shots[i] = shot;
        if (has_ended) shots.erase(shots.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

}  // namespace carom::topple
