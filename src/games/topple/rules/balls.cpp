#include "games/topple/rules/balls.hpp"

#include <algorithm>
#include <cmath>

#include "games/topple/rules/building.hpp"
#include "games/topple/rules/forecast.hpp"
#include "games/topple/rules/perk_effects.hpp"
#include "games/topple/rules/scoring.hpp"
#include "games/topple/rules/tray.hpp"
#include "games/topple/rules/tuning.hpp"

namespace carom::topple {
namespace {

BodyId create_round_body(Tick& tick, Vec2 position, float radius, float mass, Filter filter,
                         float restitution) {
    return or_unset(
        tick.world.create(BodyDef{.position = position,
                                  .shapes = {{.geometry = Circle{radius},
                                              .material = {.friction = 0, .restitution = restitution},
                                              .filter = filter}},
                                  .mass = mass,
                                  .gravity_scale = 0,
                                  .fixed_rotation = true}));
}

void take_off(Tick& tick, Ball& ball, BallBody& bodies) {
    const View& view = tick.view;
    ball.waiting = false;
    ball.speed = view.ball_speed();
    const float mass = tuning::ball_mass * (view.has(Perk::heavy_ball) ? 3.0f : 1.0f);
    bodies = {create_round_body(tick, ball.position, view.ball_radius(), mass,
                                {category::ball, category::wall | category::building}, 1)};
    if (!view.has(Perk::wrecking_ball)) return;
    ball.weight = pose_at(ball.position);
    bodies.weight = create_round_body(tick, ball.position, weight_radius, tuning::ball_mass,
                                      {category::weight, category::wall | category::loose}, 0.2f);
}

void destroy_bodies(Tick& tick, BallBody& bodies) {
    unless_gone(tick.world.destroy(bodies.body));
    unless_gone(tick.world.destroy(bodies.weight));
    bodies = {};
}

void add_ball(Tick& tick, Vec2 position, Vec2 heading) {
    if (tick.view.balls.size() == max_balls) return;
    tick.view.balls.push_back({.position = position, .previous = position, .heading = heading});
    take_off(tick, tick.view.balls.back(), tick.physics.balls.emplace_back());
}

Vec2 seat_on_tray(const View& view, float seat) {
    return {view.serving_tray().x + seat, tray_top + view.ball_radius()};
}

/// Whether it leaves the tray.
bool ride_tray(Tick& tick, Ball& ball, BallBody& bodies, bool launch) {
    constexpr int swing_ticks = ticks_in(tuning::aim_swing_seconds);
    ball.previous = ball.position;
    ball.position = seat_on_tray(tick.view, bodies.seat);
    const float phase = static_cast<float>(++bodies.waited_ticks % swing_ticks) / swing_ticks;
    ball.heading = direction(pi / 2 - tuning::widest_aim * direction(2 * pi * phase).y);
    return launch || (bodies.glued && bodies.waited_ticks >= swing_ticks);
}

Vec2 with_least_rise(Vec2 heading) {
    if (std::abs(heading.y) >= tuning::least_rise) return heading;
    return {std::copysign(std::sqrt(1 - tuning::least_rise * tuning::least_rise), heading.x),
            std::copysign(tuning::least_rise, heading.y)};
}

/// The chain is springy, so the weight whips on past a ball that turns. It never pulls the ball, whose flight
/// must stay easy to read.
void drag_weight(Tick& tick, const Ball& ball, BodyId weight) {
    constexpr float chain_length = 1.2f;
    constexpr float longest_chain = 3;
    constexpr float stiffness = 50;
    constexpr float most_speed = 30;
    const auto body = tick.world.state(weight);
    if (!body) return;
    const Vec2 chain = body->position + body->velocity * tick_seconds -
                       (ball.position + ball.heading * (ball.speed * tick_seconds));
    const float pull = std::max((length(chain) - chain_length) * stiffness * tick_seconds,
                                (length(chain) - longest_chain) * tick_rate);
    const Vec2 velocity = body->velocity * 0.985f - normalized(chain) * std::max(pull, 0.0f);
    unless_gone(
        tick.world.set_velocity(weight, normalized(velocity) * std::min(length(velocity), most_speed), 0));
}

void help_stalled_ball(Tick& tick, Ball& ball) {
    View& view = tick.view;
    ball.homing = view.stall_ticks >= tuning::homing_ticks;
    const bool is_above = ball.position.y > down_line;
    if (!ball.homing || (!is_above && ball.heading.y < 0)) return;
    const auto target = view.target_near(ball.position);
    if (!target) return;
    ball.heading = turned_toward(ball.heading, target->point - ball.position, 2.5f * tick_seconds);
    if (view.stall_ticks < tuning::spark_ticks || !is_above) return;
    tick.report({.kind = EventKind::sparked, .point = ball.position, .to = target->point});
    if (target->is_joint) return damage_joint(tick, target->place, 2, target->point);
    strike_piece(tick, target->place, target->point, normalized(target->point - ball.position) * 20, 2);
}

void follow_hit(Tick& tick, std::size_t place, const ImpactEvent& impact, BodyId other) {
    const auto piece = tick.piece_of(other);
    if (!piece) {
        tick.report({.kind = EventKind::bounced, .point = impact.point});
        return perks_on_bounce(tick, tick.view.balls[place], impact.point);
    }
    if (!takes_hit(tick, *piece)) return;
    tick.report({EventKind::struck, impact.point, tick.view.pieces[*piece].material, length(impact.impulse)});
    if (tick.view.level->pieces[*piece].fixed) knock_shelf(tick, *piece, impact.point);
    damage_piece(tick, *piece, perks_on_strike(tick, place, *piece, impact.point), impact.point);
    tick.physics.balls[place].has_struck = true;
}

void follow_ball(Tick& tick, Ball& ball, const BallBody& bodies) {
    const auto body = tick.world.state(bodies.body);
    if (!body) return;
    ball.previous = ball.position;
    ball.position = body->position;
    // A machine can press the ball against a wall harder than the wall holds it.
    const Aabb room = field.grown(0.01f - tick.view.ball_radius());
    const Vec2 inside{std::clamp(ball.position.x, room.min.x, room.max.x),
                      std::min(ball.position.y, room.max.y)};
    if (inside != ball.position) {
        ball.position = inside;
        unless_gone(tick.world.set_transform(bodies.body, inside, 0));
    }
    const float speed = length(body->velocity);
    ball.heading = speed > 0.01f ? body->velocity / speed : -ball.heading;
    const float full = tick.view.ball_speed();
    ball.speed = std::clamp(speed, tuning::slowest_share * full, full);
    const auto weight = tick.world.state(bodies.weight);
    if (weight && ball.weight) move_pose(*ball.weight, *weight);
}

void place_ball(Tick& tick, std::size_t place, Vec2 position, Vec2 heading) {
    Ball& ball = tick.view.balls[place];
    ball.position = position;
    ball.heading = heading;
    unless_gone(tick.world.set_transform(tick.physics.balls[place].body, position, 0));
}

/// From -1 to 1, if the ball is on the tray.
std::optional<float> seat_of(const View& view, const Ball& ball, const Tray& tray) {
    const float depth = tray_top + view.ball_radius() - ball.position.y;
    const float reach = tray.width / 2 + view.ball_radius();
    const float seat = (ball.position.x - tray.x) / reach;
    if (depth < 0 || depth > tuning::tray_grace || std::abs(seat) > 1) return std::nullopt;
    return seat;
}

/// With no `player`, it is on the mirror's tray.
void return_ball(Tick& tick, std::size_t place, float seat, std::optional<int> player) {
    View& view = tick.view;
    Ball& ball = view.balls[place];
    BallBody& bodies = tick.physics.balls[place];
    place_ball(tick, place, {ball.position.x, tray_top + view.ball_radius()}, rebound_heading(seat));
    bodies.has_struck = bodies.has_turned_back = false;
    ++tick.tally.returns;
    tick.report({.kind = EventKind::returned, .point = ball.position});
    if (view.partner && player) view.partner->scorer = *player;
    bank_cargo(tick);
    perks_on_return(tick, ball, seat);
    if (!player || !glue_holds(view, seat)) return;
    if (view.partner) view.partner->server = *player;
    destroy_bodies(tick, bodies);
    bodies = {.seat = ball.position.x - view.serving_tray().x, .glued = true};
    ball.waiting = true;
    ball.weight.reset();
    tick.report_perk(Perk::glue, ball.position);
}

void meet_tray_or_floor(Tick& tick, std::size_t place) {
    View& view = tick.view;
    const Ball& ball = view.balls[place];
    if (ball.waiting || ball.heading.y >= 0) return;
    const Tray& nearest = view.tray_near(ball.position.x);
    if (const auto seat = seat_of(view, ball, nearest))
        return return_ball(tick, place, *seat, &nearest == &view.tray ? 0 : 1);
    if (const auto second = view.second_tray()) {
        if (const auto seat = seat_of(view, ball, *second))
            return return_ball(tick, place, *seat, std::nullopt);
    }
    const float floor = floor_line + view.ball_radius();
    if (ball.position.y > floor || ball.previous.y <= floor) return;
    if (view.phase != Phase::finale && !perks_save(tick, ball)) return;
    place_ball(tick, place, {ball.position.x, floor}, {ball.heading.x, -ball.heading.y});
    tick.report({.kind = EventKind::saved, .point = ball.position});
}

void lose_ball(Tick& tick, std::size_t place) {
    View& view = tick.view;
    const Vec2 point{view.balls[place].position.x, field.min.y};
    destroy_bodies(tick, tick.physics.balls[place]);
    view.balls.erase(view.balls.begin() + static_cast<std::ptrdiff_t>(place));
    tick.physics.balls.erase(tick.physics.balls.begin() + static_cast<std::ptrdiff_t>(place));
    const bool costs_life = view.balls.empty() && view.phase == Phase::playing;
    tick.report({.kind = EventKind::ball_lost, .point = point, .count = costs_life ? 1 : 0});
    if (!costs_life) return;
    view.lives = std::max(view.lives - 1, 0);
    view.stall_ticks = 0;
    ++tick.tally.lives_lost;
    tick.tally.hoard = 0;
    // After the last life it is long enough for what is still falling to win the level.
    tick.tally.serve_ticks = ticks_in(view.lives > 0 ? 0.8f : 2.5f);
    spill_cargo(tick);
    perks_on_lost_life(tick);
}

}  // namespace

void serve(Tick& tick) {
    if (auto& partner = tick.view.partner) partner->scorer = partner->server = 1 - partner->server;
    const Vec2 seat = seat_on_tray(tick.view, 0);
    tick.view.balls.push_back({.position = seat, .previous = seat, .waiting = true});
    tick.physics.balls.emplace_back();
}

void steer_balls(Tick& tick, bool launch) {
    View& view = tick.view;
    // By place, since a launch can add a ball.
    for (std::size_t i = 0; i < view.balls.size(); ++i) {
        if (view.balls[i].waiting) {
            const bool is_serve = !tick.physics.balls[i].glued;
            if (!ride_tray(tick, view.balls[i], tick.physics.balls[i], launch)) continue;
            take_off(tick, view.balls[i], tick.physics.balls[i]);
            const Ball launched = view.balls[i];
            tick.report({.kind = EventKind::launched, .point = launched.position});
            if (is_serve && view.has(Perk::twins) && tick.tally.lives_lost == 0)
                add_ball(tick, launched.position,
                         rotated(launched.heading, direction(launched.heading.x > 0 ? 0.45f : -0.45f)));
        }
        Ball& ball = view.balls[i];
        if (view.phase == Phase::playing) help_stalled_ball(tick, ball);
        const float wanted = view.ball_speed() * perks_steer(tick, i);
        ball.heading = with_least_rise(ball.heading);
        ball.speed = std::min(ball.speed + tuning::ball_acceleration * tick_seconds, wanted);
        unless_gone(tick.world.set_velocity(tick.physics.balls[i].body, ball.heading * ball.speed, 0));
        drag_weight(tick, ball, tick.physics.balls[i].weight);
    }
}

std::vector<ImpactEvent> follow_balls(Tick& tick, std::vector<ImpactEvent> impacts) {
    for (std::size_t i = 0; i < tick.view.balls.size(); ++i) {
        Ball& ball = tick.view.balls[i];
        const BallBody bodies = tick.physics.balls[i];
        if (ball.waiting) continue;
        follow_ball(tick, ball, bodies);
        cut_lines(tick, ball.previous, ball.position);
        std::erase_if(impacts, [&](const ImpactEvent& impact) {
            const auto takes_part = [&](BodyId body) {
                return impact.a.body == body || impact.b.body == body;
            };
            const BodyId own = takes_part(bodies.body) ? bodies.body : bodies.weight;
            if (!takes_part(own)) return false;
            const BodyId other = impact.a.body == own ? impact.b.body : impact.a.body;
            if (own == bodies.body) {
                follow_hit(tick, i, impact, other);
            } else if (const auto piece = tick.piece_of(other); piece && takes_hit(tick, *piece)) {
                tick.report({EventKind::struck, impact.point, tick.view.pieces[*piece].material,
                             length(impact.impulse)});
                damage_piece(tick, *piece, 1, impact.point);
            }
            return true;
        });
    }
    return impacts;
}

void settle_balls(Tick& tick) {
    View& view = tick.view;
    for (const Vec2 position : std::exchange(tick.released, {})) {
        const Aabb room = Aabb{{field.min.x, down_line}, field.max}.grown(-1);
        const Vec2 start{std::clamp(position.x, room.min.x, room.max.x),
                         std::clamp(position.y, room.min.y, room.max.y)};
        if (view.lives > 0) add_ball(tick, start, rebound_heading(tick.random.between(-0.7f, 0.7f)));
    }
    for (std::size_t i = view.balls.size(); i-- > 0;) {
        meet_tray_or_floor(tick, i);
        if (view.balls[i].position.y < field.min.y - 1) lose_ball(tick, i);
    }
}

void remove_balls(Tick& tick) {
    for (BallBody& bodies : tick.physics.balls) destroy_bodies(tick, bodies);
    tick.physics.balls.clear();
    tick.view.balls.clear();
}

}  // namespace carom::topple
