#include "games/topple/rules/perk_effects.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/topple/rules/building.hpp"
#include "games/topple/rules/forecast.hpp"
#include "games/topple/rules/shots.hpp"
#include "games/topple/rules/tuning.hpp"

namespace carom::topple {
namespace {

/// Loose wood and stone, which a perk may turn into something else.
std::vector<std::size_t> plain_pieces(const View& view) {
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        const Material material = view.pieces[i].material;
        if (!view.level->pieces[i].fixed && (material == Material::wood || material == Material::stone))
            places.push_back(i);
    }
    return places;
}

void transmute(Tick& tick, Material material, std::size_t count) {
    std::vector<std::size_t> places = plain_pieces(tick.view);
    for (; count > 0 && !places.empty(); --count) {
        const auto drawn = places.begin() + tick.random.below(static_cast<int>(places.size()));
        change_material(tick, *drawn, material);
        places.erase(drawn);
    }
}

void pull_debris(Tick& tick) {
    const View& view = tick.view;
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        if (view.pieces[i].standing != Standing::down || view.pieces[i].position.y < tray_top) continue;
        const BodyId id = tick.physics.pieces[i].body;
        const BodyState body = tick.world.state(id).value_or(BodyState{});
        const float pull = std::clamp(
            14 * (view.tray_near(body.centre.x).x - body.centre.x) - 5 * body.velocity.x, -40.0f, 40.0f);
        unless_gone(tick.world.apply_force(id, {pull * body.mass, 0}));
    }
}

void blow_gust(Tick& tick) {
    const View& view = tick.view;
    const Vec2 near{0, tick.random.between(building_site.min.y, building_site.max.y)};
    const float way = tick.random.chance(0.5f) ? 1 : -1;
    const auto target = view.target_near(near);
    const float height = target ? target->point.y : near.y;
    tick.report_perk(Perk::gale, {-way * field.max.x, height}, {way * field.max.x, height});
    for (std::size_t i = 0; i < view.pieces.size(); ++i) {
        if (view.pieces[i].standing != Standing::up || std::abs(view.pieces[i].position.y - height) > 2)
            continue;
        const BodyId body = tick.physics.pieces[i].body;
        const float mass = tick.world.state(body).value_or(BodyState{}).mass;
        if (mass > 0) unless_gone(tick.world.apply_impulse(body, {way * std::min(2 * mass, 7.0f), 0}));
    }
}

void swirl(Tick& tick, const Ball& ball) {
    for (const NearPiece& each : pieces_near(tick, ball.position, 1.8f, category::loose)) {
        const BodyId body = tick.physics.pieces[each.place].body;
        const float force = std::min(18 * tick.world.state(body).value_or(BodyState{}).mass, 50.0f);
        unless_gone(tick.world.apply_force(body, normalized(ball.position - each.point) * force));
    }
}

void swing_moon(Tick& tick, const Ball& ball) {
    const Vec2 moon = tick.view.moon_of(ball);
    const std::vector<NearPiece> near = pieces_near(tick, moon, moon_radius, category::loose);
    if (!near.empty()) strike_piece(tick, near.front().place, near.front().point, ball.heading * 8);
    cut_lines(tick, tick.view.moon_of(ball, 0), moon);
}

void arc_lightning(Tick& tick, std::size_t struck, Vec2 point) {
    std::vector<NearPiece> near = pieces_near(tick, point, 4, category::loose);
    std::erase_if(near, [&](const NearPiece& each) { return each.place == struck; });
    near.resize(std::min<std::size_t>(near.size(), 2));
    for (const NearPiece& each : near) {
        const Vec2 centre = tick.view.pieces[each.place].position;
        tick.report_perk(Perk::lightning, point, centre);
        strike_piece(tick, each.place, centre, normalized(centre - point) * 4);
    }
}

/// Returns the hits that it adds.
int spend_charge(Tick& tick, Ball& ball, std::size_t piece, Vec2 point) {
    const bool is_fixed = tick.view.level->pieces[piece].fixed;
    switch (ball.charge) {
        case Charge::none: return 0;
        case Charge::ricochet:
            ball.charge = Charge::none;
            tick.report_perk(Perk::ricochet, point);
            return 1;
        case Charge::drill:
            if (is_fixed && tick.view.pieces[piece].hits == 0) return 0;
            ball.charge = Charge::none;
            tick.report_perk(Perk::drill, point);
            return 2;
        case Charge::bomb: break;
    }
    ball.charge = Charge::none;
    blast(tick, point, 1.8f);
    return 0;
}

void shoot_fan(Tick& tick, ShotKind kind, Vec2 from, Vec2 heading, int count, float spread,
               Material material = Material::stone) {
    for (int i = 0; i < count; ++i) {
        const float angle = spread * (static_cast<float>(i) - static_cast<float>(count - 1) / 2);
        shoot(tick, kind, from, rotated(heading, direction(angle)), material);
    }
}

}  // namespace

void take_perk(Tick& tick, Perk perk) {
    View& view = tick.view;
    if (view.has(perk)) return;
    view.perks.push_back(perk);
    if (perk == Perk::pawnshop) view.lives = std::min(view.lives + 2, max_lives);
    if (perk == Perk::safety_net) view.has_net = true;
}

void perks_on_level_start(Tick& tick) {
    View& view = tick.view;
    if (view.has(Perk::safety_net) && view.level->boss) view.has_net = true;
    if (view.has(Perk::sapper)) transmute(tick, Material::explosive, 2);
    if (view.has(Perk::glassworks)) transmute(tick, Material::glass, (plain_pieces(view).size() + 2) / 3);
}

void perks_in_flight(Tick& tick) {
    const View& view = tick.view;
    const auto every = [&](float seconds) { return tick.tally.flight_ticks % ticks_in(seconds) == 0; };
    if (view.has(Perk::magnet)) pull_debris(tick);
    if (view.has(Perk::gale) && every(7)) blow_gust(tick);
    if (view.has(Perk::slingshot) && every(5)) {
        shoot(tick, ShotKind::pebble, {view.tray.x, tray_top}, {0, 1});
        tick.report_perk(Perk::slingshot, {view.tray.x, tray_top});
    }
    for (const Ball& ball : view.balls) {
        if (ball.waiting || ball.position.y < down_line) continue;
        if (view.has(Perk::vortex)) swirl(tick, ball);
        if (view.has(Perk::moon)) swing_moon(tick, ball);
    }
}

float perks_steer(Tick& tick, std::size_t ball) {
    const View& view = tick.view;
    Ball& steered = tick.view.balls[ball];
    BallBody& bodies = tick.physics.balls[ball];
    const Vec2 at = steered.position;
    // It seeks only nearby, or every shot would end on the shelf beneath a core.
    if (const auto target = view.has(Perk::seeker) && at.y > down_line ? view.target_near(at) : std::nullopt;
        target && length(target->point - at) < 5)
        steered.heading = turned_toward(steered.heading, target->point - at, 5 * tick_seconds);
    if (steered.heading.y > 0 || at.y > down_line) return 1;
    if (view.has(Perk::second_wind) && !bodies.has_turned_back && !bodies.has_struck) {
        bodies.has_turned_back = true;
        steered.heading.y = -steered.heading.y;
        tick.report_perk(Perk::second_wind, at);
        return 1;
    }
    if (view.has(Perk::tractor) && at.y > tray_top && at.y < tray_top + 3) {
        const Vec2 to_tray = Vec2{view.tray_near(at.x).x, tray_top} - at;
        steered.heading = turned_toward(steered.heading, to_tray, 1.2f * tick_seconds);
    }
    return view.has(Perk::parachute) ? parachute_share : 1;
}

void perks_on_return(Tick& tick, Ball& ball, float seat) {
    const View& view = tick.view;
    const auto charge_every = [&](Perk perk, int returns, int first, Charge charge) {
        if (!view.has(perk) || tick.tally.returns % returns != first) return;
        ball.charge = charge;
        tick.report_perk(perk, ball.position);
    };
    // They fall on different returns where they can, so that they add up.
    charge_every(Perk::drill, 3, 0, Charge::drill);
    charge_every(Perk::time_bomb, 4, 0, Charge::bomb);
    charge_every(Perk::powder_keg, 2, 1, Charge::bomb);
    if (view.has(Perk::sweet_spot) && std::abs(seat) < 0.2f) {
        shoot_fan(tick, ShotKind::pebble, ball.position, ball.heading, 2, 0.4f);
        tick.report_perk(Perk::sweet_spot, ball.position);
    }
}

void perks_on_bounce(Tick& tick, Ball& ball, Vec2 point) {
    const View& view = tick.view;
    if (point.y < field.max.y - 0.1f) {
        const bool is_rising = ball.heading.y > 0;
        if (view.has(Perk::ricochet) && is_rising && ball.charge == Charge::none)
            ball.charge = Charge::ricochet;
    } else if (view.has(Perk::rockfall)) {
        for (const float side : {-1.0f, 1.0f}) {
            const float x = point.x + side * tick.random.between(1, 3.5f);
            shoot(tick, ShotKind::rock, {std::clamp(x, field.min.x + 1, field.max.x - 1), field.max.y},
                  {0, -1});
        }
        tick.report_perk(Perk::rockfall, point);
    }
}

int perks_on_strike(Tick& tick, std::size_t ball, std::size_t piece, Vec2 point) {
    View& view = tick.view;
    Piece& struck = view.pieces[piece];
    const bool is_fixed = view.level->pieces[piece].fixed;
    const bool is_plain = struck.material == Material::wood || struck.material == Material::stone;
    if (view.has(Perk::midas) && !is_fixed && !std::exchange(struck.gilded, true))
        tick.report_perk(Perk::midas, struck.position);
    // With both, fire takes the wood and frost the stone.
    if (view.has(Perk::fireball) && struck.material == Material::wood) {
        set_alight(tick, piece);
    } else if (view.has(Perk::frostbite) && is_plain && !is_fixed) {
        change_material(tick, piece, Material::ice);
        tick.report_perk(Perk::frostbite, struck.position);
    }
    if (view.has(Perk::lightning) && !tick.physics.balls[ball].has_struck) arc_lightning(tick, piece, point);
    const int hits = view.has(Perk::seeker) && struck.material == Material::core ? 4 : 1;
    return hits + spend_charge(tick, view.balls[ball], piece, point);
}

void perks_on_break(Tick& tick, const Piece& piece) {
    if (!tick.view.has(Perk::shrapnel)) return;
    const Vec2 heading = direction(tick.random.between(0, 2 * pi));
    shoot_fan(tick, ShotKind::splinter, piece.position, heading, 4, pi / 2, piece.material);
}

void perks_on_blast(Tick& tick, Vec2 centre) {
    if (!tick.view.has(Perk::fission)) return;
    tick.released.push_back(centre);
    tick.report_perk(Perk::fission, centre);
}

void perks_on_fall(Tick& tick, const Piece& piece) {
    const auto release = [&](Perk perk, bool is_due) {
        if (!is_due || !tick.view.has(perk)) return;
        tick.released.push_back(piece.position);
        tick.report_perk(perk, piece.position);
    };
    release(Perk::fission, piece.material == Material::core);
    release(Perk::hydra, tick.view.chain == 6);
}

void perks_on_bank(Tick& tick) {
    const View& view = tick.view;
    if (!view.has(Perk::cannon)) return;
    const Vec2 muzzle{view.tray.x, tray_top};
    const auto count = static_cast<int>(std::min<std::size_t>(view.tray.cargo.size(), 5));
    shoot_fan(tick, ShotKind::cargo, muzzle, Vec2{0, building_site.centre().y} - muzzle, count, 0.14f,
              view.tray.cargo.back().material);
    tick.report_perk(Perk::cannon, muzzle);
}

void perks_on_lost_life(Tick& tick) {
    if (!tick.view.has(Perk::revenge)) return;
    for (const float x : {-6.0f, 0.0f, 6.0f}) {
        const Vec2 from{x, field.max.y};
        const auto target = tick.view.target_near({x, building_site.centre().y});
        shoot(tick, ShotKind::meteor, from, target ? target->point - from : Vec2{0, -1});
    }
    tick.report_perk(Perk::revenge, {0, field.max.y});
}

bool perks_save(Tick& tick, const Ball& ball) {
    View& view = tick.view;
    if (view.has(Perk::gutters) && std::abs(ball.position.x) >= field.max.x - gutter_width) {
        tick.report_perk(Perk::gutters, ball.position);
        return true;
    }
    // The net is kept for a ball whose loss would cost a life.
    if (!view.has_net || view.balls.size() > 1) return false;
    view.has_net = false;
    tick.report_perk(Perk::safety_net, ball.position);
    return true;
}

bool glue_holds(const View& view, float seat) {
    return view.has(Perk::glue) && view.phase == Phase::playing && std::abs(seat) < 0.4f &&
           !view.can_launch();
}

bool avalanche_wears(const View& view, const ImpactEvent& impact) {
    return impact.speed > 3 && view.has(Perk::avalanche);
}

}  // namespace carom::topple
