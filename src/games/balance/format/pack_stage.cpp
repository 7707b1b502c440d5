#include "games/balance/format/pack_stage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <vector>

#include "games/balance/rules/motion.hpp"

namespace carom::balance {
namespace {

/// A least and a most.
Vec2 read_span(const io::Field& field, float low, float high, Vec2 usual) {
    const Vec2 span = field.pair(low, high, usual);
    if (span.x > span.y) field.refuse(message("balance_file.order"));
    return span;
}

/// Refuses a push that lasts and that even full tilt cannot hold a ball against.
void check_holdable(const io::Field& field, float push, const Tuning& tuning) {
    const float hold = tuning.gravity * direction(tuning.angle_limit).y;
    if (std::abs(push) >= hold)
        field.refuse(message("balance_file.too_strong", std::lrint(std::abs(push)), std::lrint(hold)));
}

std::vector<BallDef> read_rod_balls(const io::Field& list, float half_length) {
    const BallDef usual;
    std::vector<BallDef> balls;
    const float room = half_length - ball_radius;
    for (const io::Field& table : list.items(3)) {
        const BallDef ball{.at = table["at"].number(-room, room),
                           .speed = table["speed"].number(-500.0f, 500.0f, usual.speed),
                           .mass = table["mass"].number(0.5f, 4.0f, usual.mass)};
        for (const BallDef& other : balls) {
            if (std::abs(other.at - ball.at) < 2.0f * ball_radius)
                table["at"].refuse(message("balance_file.balls_overlap", other.at));
        }
        balls.push_back(ball);
    }
    if (balls.empty()) balls.push_back(usual);
    std::ranges::sort(balls, {}, &BallDef::at);
    return balls;
}

GustDef read_gusts(const io::Field& table) {
    const GustDef usual;
    return {.strength = table["strength"].number(0.0f, 1000.0f, usual.strength),
            .warning = table["warning"].number(0.4f, 5.0f, usual.warning),
            .seconds = table["seconds"].number(0.2f, 10.0f, usual.seconds),
            .gap = read_span(table["gap"], 0.0f, 60.0f, usual.gap)};
}

WindDef read_wind(const io::Field& table, const Stage& stage) {
    const WindDef usual;
    const WindDef wind{.steady = table["steady"].number(-1000.0f, 1000.0f, usual.steady),
                       .swing = table["swing"].number(-1000.0f, 1000.0f, usual.swing),
                       .period = table["period"].number(1.0f, 120.0f, usual.period)};
    for (const BallDef& ball : stage.balls)
        check_holdable(table["steady"], wind.steady / ball.mass, stage.tuning);
    return wind;
}

DriftDef read_drift(const io::Field& table, float half_length) {
    const DriftDef usual;
    const DriftDef drift{.reach = table["reach"].pair(0.0f, 200.0f, usual.reach),
                         .period = table["period"].pair(1.0f, 120.0f, usual.period)};
    const float room = field_centre.x - half_length;
    if (drift.reach.x > room) table["reach"].refuse(message("balance_file.far_drift", room));
    return drift;
}

RampDef read_ramp(const io::Field& table) {
    const RampDef usual;
    return {.every = table["every"].number(1.0f, 600.0f, usual.every),
            .shrink = table["shrink"].number(0.0f, 0.5f, usual.shrink),
            .floor = table["floor"].number(0.2f, 1.0f, usual.floor),
            .angle_growth = table["angle_growth"].number(0.0f, 0.2f, usual.angle_growth),
            .gust_growth = table["gust_growth"].number(0.0f, 1.0f, usual.gust_growth)};
}

PendulumDef read_pendulum(const io::Field& table, float half_length) {
    const PendulumDef usual;
    return {.at = table["at"].number(-half_length, half_length, usual.at),
            .length = table["length"].number(60.0f, 260.0f, usual.length),
            .angle = table["angle"].number(-1.4f, 1.4f, usual.angle),
            .pull = table["pull"].number(0.0f, 0.3f, usual.pull)};
}

RingDef read_rings(const io::Field& table) {
    const RingDef usual;
    return {.seconds = table["seconds"].number(1.5f, 60.0f, usual.seconds),
            .reach = read_span(table["reach"], 0.2f, 0.95f, usual.reach)};
}

void check_clear_of_balls(const io::Field& table, const ObstacleDef& def, const Stage& stage) {
    const float start = def.at + def.swing * wave(0, def.period, def.phase).y;
    for (const BallDef& ball : stage.balls) {
        const float nearest = stage.either_side ? std::copysign(ball.at, start) : ball.at;
        if (std::abs(nearest - start) < def.radius + ball_radius)
            table["at"].refuse(message("balance_file.on_ball", nearest));
    }
}

ObstacleDef read_obstacle(const io::Field& table, const Stage& stage) {
    static constexpr std::array<std::string_view, 2> kinds{"bumper", "saw"};
    const ObstacleDef usual;
    const float half_length = stage.tuning.half_length;
    const ObstacleDef def{.kind = table["kind"].choice<ObstacleKind>(kinds, usual.kind),
                          .radius = table["radius"].number(8.0f, 40.0f, usual.radius),
                          .kick = table["kick"].number(20.0f, 600.0f, usual.kick),
                          .at = table["at"].number(-half_length, half_length, usual.at),
                          .swing = table["swing"].number(0.0f, half_length, usual.swing),
                          .period = table["period"].number(1.0f, 120.0f, usual.period),
                          .phase = table["phase"].number(0.0f, 1.0f, usual.phase),
                          .down = table["down"] ? table["down"].number(0.1f, 600.0f) : usual.down,
                          .away = table["away"].number(0.1f, 600.0f, usual.away),
                          .warning = table["warning"].number(0.4f, 5.0f, usual.warning),
                          .delay = table["delay"].number(0.0f, 600.0f, usual.delay),
                          .aimed = table["aimed"].flag(usual.aimed)};
    if (std::abs(def.at) + def.swing > half_length) table["swing"].refuse(message("balance_file.far_swing"));
    if (def.down > 0.0f) return def;
    for (const std::string_view key : {"away", "warning", "delay", "aimed"}) {
        if (table[key]) table[key].refuse(message("balance_file.needs_down"));
    }
    check_clear_of_balls(table, def, stage);
    return def;
}

Patch read_patch(const io::Field& table, const Stage& stage) {
    const Patch usual;
    const float half_length = stage.tuning.half_length;
    const Patch patch{.from = table["from"].number(-half_length, half_length),
                      .to = table["to"].number(-half_length, half_length),
                      .grip = table["grip"].number(0.0f, 5.0f, usual.grip),
                      .push = table["push"].number(-1000.0f, 1000.0f, usual.push)};
    if (patch.to <= patch.from) table["to"].refuse(message("balance_file.backward_patch"));
    for (const Patch& other : stage.patches) {
        if (patch.from < other.to && other.from < patch.to)
            table["from"].refuse(message("balance_file.patches_overlap", other.from, other.to));
    }
    return patch;
}

}  // namespace

Tuning read_balance_tuning(const io::Field& table, const Tuning& inherited) {
    Tuning tuning;
    for (const Dial& dial : dials)
        tuning.*dial.value = table[dial.name].number(dial.low, dial.high, inherited.*dial.value);
    return tuning;
}

Stage read_balance_stage(const io::Field& table, const Tuning& inherited) {
    Stage stage{.title = table["title"].label(), .hint = table["hint"].label()};
    stage.tuning = read_balance_tuning(table["tuning"], inherited);
    const float half_length = stage.tuning.half_length;
    stage.balls = read_rod_balls(table["ball"], half_length);
    stage.either_side = table["either_side"].flag(stage.either_side);
    stage.gusts = read_gusts(table["gusts"]);
    stage.wind = read_wind(table["wind"], stage);
    stage.drift = read_drift(table["drift"], half_length);
    stage.magnet = table["magnet"].number(-500.0f, 500.0f, stage.magnet);
    if (table["ramp"]) stage.ramp = read_ramp(table["ramp"]);
    if (table["pendulum"]) stage.pendulum = read_pendulum(table["pendulum"], half_length);
    if (table["rings"]) stage.rings = read_rings(table["rings"]);
    for (const io::Field& item : table["obstacle"].items(16))
        stage.obstacles.push_back(read_obstacle(item, stage));
    for (const io::Field& item : table["patch"].items(16)) stage.patches.push_back(read_patch(item, stage));
    return stage;
}

}  // namespace carom::balance
