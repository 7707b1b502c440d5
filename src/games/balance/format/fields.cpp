#include "games/balance/format/fields.hpp"

#include <array>

#include "io/container.hpp"
#include "io/pack_fields.hpp"

// A setup's bounds are those that the game is safe for, and take in all that a pack's file may say.

namespace carom::balance {
namespace {

constexpr std::size_t most_rod_balls = 3;
constexpr std::size_t most_rod_things = 16;
constexpr Bounds along_rod{-1e4, 1e4};
constexpr Bounds any_push{-1e4, 1e4};
constexpr Bounds any_share{0, 1};
constexpr Bounds any_seconds{0, 3600};
/// Of something that repeats, whose ticks are divided by.
constexpr Bounds any_period{0.1, 3600};
constexpr Bounds ball_mass{0.1, 10};
constexpr Bounds obstacle_radius{1, 100};
/// Balance moves slowly and is drawn large, so it is rounded to a sixteenth of a pixel.
constexpr Bounds rolling{-1e5, 1e5, 16};
constexpr Bounds rod_length{10, 1000, 16};
/// A step is under a tenth of a pixel at the rod's end.
constexpr Bounds rod_angle{-100, 100, 4096};
constexpr Bounds felt_push{-1e9, 1e9, 0.5f};

}  // namespace

// The setup.

static void fields(io::Archive& archive, Tuning& tuning) {
    for (const Dial& dial : dials) {
        // A slider's last notch may round to just past its range.
        archive(dial.name, tuning.*dial.value, Bounds{dial.low * 0.999, dial.high * 1.001});
    }
}

static void fields(io::Archive& archive, BallDef& ball) {
    archive("at", ball.at, along_rod);
    archive("speed", ball.speed, any_push);
    archive("mass", ball.mass, ball_mass);
}

static void fields(io::Archive& archive, GustDef& gusts) {
    archive("strength", gusts.strength, any_push);
    archive("warning", gusts.warning, any_seconds);
    archive("seconds", gusts.seconds, any_seconds);
    archive("gap", gusts.gap, any_seconds);
}

static void fields(io::Archive& archive, WindDef& wind) {
    archive("steady", wind.steady, any_push);
    archive("swing", wind.swing, any_push);
    archive("period", wind.period, any_period);
}

static void fields(io::Archive& archive, RampDef& ramp) {
    archive("every", ramp.every, any_period);
    archive("shrink", ramp.shrink, any_share);
    archive("floor", ramp.floor, Bounds{0.1, 1});
    archive("angle_growth", ramp.angle_growth, any_share);
    archive("gust_growth", ramp.gust_growth, any_share);
}

static void fields(io::Archive& archive, PendulumDef& pendulum) {
    archive("at", pendulum.at, along_rod);
    archive("length", pendulum.length, rod_length);
    archive("angle", pendulum.angle, rod_angle);
    archive("pull", pendulum.pull, any_share);
}

static void fields(io::Archive& archive, RingDef& rings) {
    archive("seconds", rings.seconds, any_period);
    archive("reach", rings.reach, any_share);
}

static void fields(io::Archive& archive, ObstacleDef& obstacle) {
    archive("kind", obstacle.kind, ObstacleKind::saw);
    archive("radius", obstacle.radius, obstacle_radius);
    archive("kick", obstacle.kick, any_push);
    archive("at", obstacle.at, along_rod);
    archive("swing", obstacle.swing, along_rod);
    archive("period", obstacle.period, any_period);
    archive("phase", obstacle.phase, any_share);
    archive("down", obstacle.down, any_seconds);
    archive("away", obstacle.away, any_seconds);
    archive("warning", obstacle.warning, any_seconds);
    archive("delay", obstacle.delay, any_seconds);
    archive("aimed", obstacle.aimed);
}

static void fields(io::Archive& archive, Patch& patch) {
    archive("from", patch.from, along_rod);
    archive("to", patch.to, Bounds{patch.from, along_rod.high});
    archive("grip", patch.grip, Bounds{0, 5});
    archive("push", patch.push, any_push);
}

static void fields(io::Archive& archive, Stage& stage) {
    archive("title", stage.title);
    archive("hint", stage.hint);
    archive("seconds", stage.seconds, any_seconds);
    archive("tuning", stage.tuning);
    archive.list("balls", stage.balls, most_rod_balls);
    io::require(!stage.balls.empty(), message("balance_file.stored_no_ball"));
    archive("either_side", stage.either_side);
    archive("gusts", stage.gusts);
    archive("wind", stage.wind);
    archive("drift_reach", stage.drift.reach, Bounds{0, 200});
    archive("drift_period", stage.drift.period, any_period);
    archive("magnet", stage.magnet, any_push);
    archive("ramp", stage.ramp);
    archive("pendulum", stage.pendulum);
    archive("rings", stage.rings);
    archive.list("obstacles", stage.obstacles, most_rod_things);
    archive.list("patches", stage.patches, most_rod_things);
}

static void fields(io::Archive& archive, Theme& theme) {
    archive("name", theme.name);
    archive("title", theme.title);
    archive("figure", theme.figure, Figure::walker);
    archive("beam", theme.beam, Beam::log);
    archive("scenery", theme.scenery, Scenery::river);
    archive("figure_colour", theme.figure_colour, bounds::colour);
    archive("beam_colour", theme.beam_colour, bounds::colour);
    archive("accent_colour", theme.accent_colour, bounds::colour);
    archive("sky_colour", theme.sky_colour, bounds::colour);
    archive("danger_colour", theme.danger_colour, bounds::colour);
}

static void fields(io::Archive& archive, Pack& pack) {
    constexpr Bounds rate{0.1, 100};
    archive("title", pack.title);
    archive("author", pack.author);
    archive("key_turn", pack.controls.key_turn, rate);
    archive("key_return", pack.controls.key_return, rate);
    archive("touch_response", pack.controls.touch_response, any_share);
    archive("endless", pack.endless);
    archive.list("stages", pack.stages, 200);
    archive.list("themes", pack.themes, most_rod_things);
    if (archive.reading() && pack.themes.empty()) pack.themes.emplace_back();
}

void fields(io::Archive& archive, Setup& setup) {
    io::pack_fields(archive, setup.pack);
    choice_fields(archive, setup);
}

void choice_fields(io::Archive& archive, Setup& setup) {
    archive("stage", setup.stage, Bounds{0, static_cast<double>(setup.pack->stages.size()) - 1});
    std::optional<Tuning> tuning;
    if (setup.tuning) tuning = within_range(*setup.tuning);
    archive("tuning", archive.reading() ? setup.tuning : tuning);
    archive("seed", setup.seed);
}

void fields(io::Archive& archive, Input& input) {
    archive("tilt", input.tilt, Bounds{-32768, 32767});
    archive("steering", input.steering, Steering::keys);
    archive("dial", input.dial, Bounds{-128, 127});
    archive("notch", input.notch, Bounds{-32768, 32767});
}

// The state.

static void fields(io::Archive& archive, Rod& rod) {
    archive.moving("pivot", rod.pose.pivot, rod.previous.pivot, rolling);
    archive.moving("angle", rod.pose.angle, rod.previous.angle, rod_angle);
    archive.moving("half_length", rod.pose.half_length, rod.previous.half_length, rod_length);
    archive("target", rod.target, Bounds{-1, 1, 512});
    archive("load", rod.load, Bounds{-100, 100, 256});
    archive("angle_limit", rod.angle_limit, Bounds{0.1, 1});
    archive("final_length", rod.final_length, Bounds{rod_length.low, rod_length.high});
    if (archive.exact()) archive("pivot_acceleration", rod.pivot_acceleration, Bounds{-1e6, 1e6});
}

static void fields(io::Archive& archive, Ball& ball) {
    archive("state", ball.state, BallState::burst);
    archive("mass", ball.mass, ball_mass);
    archive.moving("at", ball.at, ball.previous_at, rolling);
    archive("speed", ball.speed, Bounds{-1e7, 1e7, 0.25f});
    archive.moving("position", ball.position, ball.previous, rolling);
    if (archive.exact()) archive("velocity", ball.velocity, Bounds{-1e7, 1e7});
}

static void fields(io::Archive& archive, Cycle& cycle) {
    archive("phase", cycle.phase, Phase::active);
    archive("ticks", cycle.ticks, bounds::count);
    archive("ticks_left", cycle.ticks_left, Bounds{0, static_cast<double>(cycle.ticks)});
}

static void fields(io::Archive& archive, Obstacle& obstacle) {
    archive("kind", obstacle.kind, ObstacleKind::saw);
    archive("radius", obstacle.radius, obstacle_radius);
    archive("cycle", obstacle.cycle);
    archive("centre", obstacle.centre, along_rod);
    archive.moving("at", obstacle.at, obstacle.previous_at, rolling);
}

static void fields(io::Archive& archive, Pendulum& pendulum) {
    archive("at", pendulum.at, along_rod);
    archive.moving("position", pendulum.position, pendulum.previous, rolling);
}

static void fields(io::Archive& archive, Ring& ring) {
    archive("at", ring.at, along_rod);
    archive("cycle", ring.cycle);
}

/// The goal, the magnet and the patches never change, and come from the setup.
static void fields(io::Archive& archive, View& view) {
    archive("ending", view.ending, Ending::ring_missed);
    archive("ticks", view.ticks, bounds::count);
    archive("ramp_steps", view.ramp_steps, bounds::count);
    archive("rings_taken", view.rings_taken, bounds::count);
    archive("tuning", view.tuning);
    archive("tuned", view.tuned);
    archive("rod", view.rod);
    if (view.lifts) {
        archive("left_lift", view.lifts->front(), Bounds{0, 1, 64});
        archive("right_lift", view.lifts->back(), Bounds{0, 1, 64});
    }
    archive.movers("balls", view.balls, most_rod_balls);
    archive("gust", view.gust.cycle);
    archive("gust_strength", view.gust.strength, felt_push);
    archive("gust_push", view.gust.push, felt_push);
    archive("wind", view.wind, felt_push);
    archive.movers("obstacles", view.obstacles, most_rod_things);
    archive("pendulum", view.pendulum);
    archive("ring", view.ring);
}

void fields(io::Archive& archive, State& state) {
    const View& view = state.view;
    const Stage& stage = state.setup.rules();
    archive("view", state.view);
    io::require(view.balls.size() == stage.balls.size() && view.obstacles.size() == stage.obstacles.size() &&
                    view.pendulum.has_value() == stage.pendulum.has_value() &&
                    view.ring.has_value() == stage.rings.has_value() &&
                    (view.ending != Ending::lasted || view.goal_ticks > 0),
                message("balance_file.stored_things"));
    if (!archive.exact()) return;
    archive("random", state.random);
    archive("clock", state.clock, bounds::count);
    archive("calm_ticks_left", state.calm_ticks_left, Bounds{-bounds::count.high, bounds::count.high});
    archive("beep_step", state.beep_step, bounds::count);
    archive("length_share", state.length_share, Bounds{0.1, 1});
    archive("gust_factor", state.gust_factor, Bounds{0, 1e5});
}

// The events. A member's name means the same in all that have it, so one list serves.

template <class Kind>
    requires std::is_constructible_v<Event, Kind> && std::is_aggregate_v<Kind>
static void fields(io::Archive& archive, Kind& event) {
    if constexpr (requires { event.position; }) archive("position", event.position, Bounds{-1e5, 1e5, 1});
    if constexpr (requires { event.step; }) archive("step", event.step, Bounds{0, 1e4});
    if constexpr (requires { event.strength; }) archive("strength", event.strength, felt_push);
    if constexpr (requires { event.speed; }) archive("speed", event.speed, Bounds{0, 1e7, 1});
    if constexpr (requires { event.count; }) archive("count", event.count, bounds::count);
    if constexpr (requires { event.steps; }) archive("steps", event.steps, bounds::count);
    if constexpr (requires { event.ending; }) archive("ending", event.ending, Ending::ring_missed);
}

void fields(io::Archive& archive, Events& events) {
    static constexpr std::array<std::string_view, 10> names{
        "strayed", "gust_warned", "gust_struck", "obstacle_warned", "obstacle_landed",
        "bumped",  "balls_met",   "ring_taken",  "ramped",          "ended"};
    archive.list("each", events, 256, names);
}

}  // namespace carom::balance
