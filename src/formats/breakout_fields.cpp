#include <algorithm>
#include <array>
#include <cmath>

#include "formats/container.hpp"
#include "formats/loaded_pack.hpp"
#include "formats/run_fields.hpp"
#include "games/breakout/rule_table.hpp"

// The lists are static, not in an unnamed namespace, where `Tape` would not find them by their arguments.

namespace carom::formats {
namespace {

/// Each brick of a level may grow eight more.
constexpr std::size_t most_bricks = 9 * max_level_bricks;
constexpr Bounds brick_count{0, most_bricks};
constexpr Bounds brick_hits{0, breakout::max_hits};
constexpr Bounds in_field{0, breakout::max_field_side + 1};
constexpr Bounds near_field{-1e4, 1e4};
/// An eighth of a pixel is under half of a screen's pixel even at 4K.
constexpr Bounds in_flight{-1e4, 1e4, 8};
constexpr Bounds event_place{-1e4, 1e4, 1};
constexpr Bounds life_count{0, 200};
constexpr Bounds any_points{0, 2147483647};
constexpr auto last_power = static_cast<breakout::Power>(breakout::power_count - 1);
constexpr auto last_brick_kind = static_cast<breakout::BrickKind>(breakout::brick_kind_names.size() - 1);

/// Refuses a brick that is out of place. An index of bricks that overlap could grow beyond any bound.
void add_checked_brick(breakout::BrickIndex& index, int id, const Aabb& box, const breakout::Rules& rules) {
    constexpr float slack = 0.5f;
    constexpr float least_side = 3;
    require(box.size().x >= least_side && box.size().y >= least_side && box.max.x <= rules.field.x + slack &&
                box.max.y <= rules.paddle.top,
            "has a brick that is too small or outside the field");
    index.for_each_in(box.grown(-slack), [](int) { require(false, "has bricks that overlap"); });
    index.insert(id, box);
}

void check_stored_pack(const breakout::Pack& pack) {
    const breakout::Rules& rules = pack.rules;
    require(rules.paddle.top + rules.paddle.size.y <= rules.field.y, "has its paddle outside the field");
    for (const breakout::Level& level : pack.levels) {
        if (level.bricks.empty()) continue;
        breakout::BrickIndex index(rules.field, level.bricks);
        for (const breakout::BrickDef& brick : level.bricks) add_checked_brick(index, 0, brick.box, rules);
    }
}

/// Makes the index answer just as the one that the game built up did.
void rebuild_brick_index(breakout::State& state) {
    breakout::View& view = state.view;
    view.standing_bricks = breakout::BrickIndex(view.rules.field, state.level().bricks);
    for (int id = 0; id < std::ssize(view.bricks); ++id) {
        const breakout::Brick& brick = view.bricks[id];
        if (brick.standing()) {
            add_checked_brick(view.standing_bricks, id, brick.box, view.rules);
        } else {
            // A broken brick still counts toward the lowest edge.
            const Aabb corner{brick.box.max, brick.box.max};
            view.standing_bricks.insert(id, corner);
            view.standing_bricks.erase(id, corner);
        }
    }
}

void check_playable(const breakout::State& state) {
    using breakout::Phase;
    const breakout::View& view = state.view;
    const auto has_brick = [&](const breakout::Appointment& due) {
        return due.brick < std::ssize(view.bricks);
    };
    const auto is_left = [](const breakout::Brick& brick) {
        return brick.standing() && must_clear(brick.kind);
    };
    require(state.secrets.size() == view.bricks.size() && std::ranges::all_of(state.fuses, has_brick) &&
                std::ranges::all_of(state.heals, has_brick) &&
                std::ranges::count_if(view.bricks, is_left) == view.bricks_left,
            "has lists of bricks that disagree");
    const bool has_next = view.level_number < view.level_count && view.interlude_ticks_left > 0;
    require((view.phase == Phase::over) == (state.outcome != Outcome::playing) &&
                (view.phase == Phase::over || view.lives > 0) && (view.phase != Phase::interlude || has_next),
            "is in a phase that the game cannot be in");
    for (const breakout::Ball& ball : view.balls) {
        // Forecasts divide by the slope. No rules allow one as flat as this.
        require(std::abs(length(ball.heading) - 1) < 0.1f && std::abs(ball.heading.y) > 1e-6f,
                "has a ball with an impossible heading");
    }
}

}  // namespace

// The setup.

/// Lets a tape put a rule under the name of its section.
template <class Value>
struct NamedRule {
    const breakout::RuleKey& key;
    Value& value;
};

template <class Value>
static void fields(Tape& tape, NamedRule<Value>& rule) {
    if constexpr (std::is_same_v<Value, bool>) {
        tape(rule.key.name, rule.value);
    } else {
        tape(rule.key.name, rule.value,
             std::is_same_v<Value, Rgb> ? bounds::colour : Bounds{rule.key.low, rule.key.high});
    }
}

static void fields(Tape& tape, breakout::Rules& rules) {
    breakout::for_each_rule(
        [&]<class Value>(const breakout::RuleKey& key, Value& value) {
            NamedRule<Value> rule{key, value};
            tape(key.section.empty() ? "game" : key.section, rule);
        },
        rules);
}

static void fields(Tape& tape, breakout::BrickDef& brick) {
    tape("box", brick.box, in_field);
    tape("kind", brick.style.kind, last_brick_kind);
    tape("colour", brick.style.colour, bounds::colour);
    tape("hits", brick.style.hits, Bounds{1, breakout::max_hits});
    tape("grown", brick.style.grown);
    tape("bonus", brick.bonus, last_power);
}

static void fields(Tape& tape, breakout::LooseBonus& bonus) {
    tape("position", bonus.position, in_field);
    tape("power", bonus.power, last_power);
}

static void fields(Tape& tape, breakout::Level& level) {
    tape("title", level.title);
    tape("author", level.author);
    tape("origin", level.grid.origin, in_field);
    tape("brick", level.grid.brick, Bounds{1, in_field.high});
    tape("gap", level.grid.gap, in_field);
    tape.list("bricks", level.bricks, max_level_bricks);
    tape.list("loose_bonuses", level.loose_bonuses, 2 * max_level_bricks);
    tape("hard_chance", level.hard_chance, Bounds{0, 1});
    tape("explosive_chance", level.explosive_chance, Bounds{0, 1});
}

static void fields(Tape& tape, breakout::Pack& pack) {
    tape("title", pack.title);
    tape("description", pack.description);
    tape("author", pack.author);
    tape("edition", pack.edition);
    tape("rules", pack.rules);
    tape.list("levels", pack.levels, max_pack_levels);
    tape("first_number", pack.first_number, Bounds{1, max_pack_levels});
    if (tape.reading()) check_stored_pack(pack);
}

void fields(Tape& tape, breakout::Setup& setup) {
    pack_fields(tape, setup.pack);
    tape("first_level", setup.first_level, Bounds{0, static_cast<double>(setup.pack->levels.size()) - 1});
    tape("single_level", setup.single_level);
    tape("difficulty", setup.difficulty, breakout::Difficulty::hard);
    tape("seed", setup.seed);
}

void fields(Tape& tape, breakout::Input& input) {
    tape("target", input.target, Bounds{-32768, 32767});
    tape("axis", input.axis, Bounds{-128, 127});
    tape("launch", input.launch);
    tape("skip", input.skip);
}

// The state.

static void fields(Tape& tape, breakout::Paddle& paddle) {
    tape.moving("position", paddle.position, paddle.previous, in_flight);
    tape.moving("width", paddle.size.x, paddle.previous_width, Bounds{0.1, in_field.high, 8});
    tape("height", paddle.size.y, Bounds{1, 1000});
    tape("solid", paddle.solid);
}

static void fields(Tape& tape, breakout::Ball& ball) {
    tape("id", ball.id, bounds::count);
    tape.moving("position", ball.position, ball.previous, in_flight);
    tape("waiting", ball.waiting);
    tape("stuck", ball.stuck);
    if (!tape.exact()) return;
    tape("heading", ball.heading, Bounds{-2, 2});
    tape("seat", ball.seat, Bounds{-1, 1});
    tape("idle_ticks", ball.idle_ticks, bounds::count);
}

static void fields(Tape& tape, breakout::Brick& brick) {
    tape("box", brick.box, Bounds{-1, in_field.high});
    tape("kind", brick.kind, last_brick_kind);
    tape("colour", brick.colour, bounds::colour);
    tape("hits_left", brick.hits_left, brick_hits);
    tape("full_hits", brick.full_hits, Bounds{1, brick_hits.high});
    tape("corner_radius", brick.corner_radius, Bounds{0, 24});
}

static void fields(Tape& tape, breakout::Drop& drop) {
    tape.moving("position", drop.position, drop.previous, in_flight);
    tape("power", drop.power, last_power);
}

static void fields(Tape& tape, breakout::Shot& shot) {
    tape.moving("position", shot.position, shot.previous, in_flight);
}

static void fields(Tape& tape, breakout::RunningPower& running) {
    tape("power", running.power, last_power);
    tape("ticks_total", running.ticks_total, Bounds{1, bounds::count.high});
    tape("ticks_left", running.ticks_left, Bounds{0, static_cast<double>(running.ticks_total)});
}

static void fields(Tape& tape, breakout::AimingAid& aid) {
    tape("active", aid.active);
    tape.changes("targets", aid.targets, most_bricks, near_field);
    tape.changes("path", aid.path, 64, Bounds{-1e4, 1e4, 8});
}

static void fields(Tape& tape, breakout::View& view) {
    tape("phase", view.phase, breakout::Phase::over);
    tape("interlude_ticks_left", view.interlude_ticks_left, bounds::count);
    tape("ticks", view.ticks, bounds::count);
    tape("level", view.level_number, Bounds{1, static_cast<double>(view.level_count)});
    tape("paddle", view.paddle);
    tape.movers("balls", view.balls, 100);
    tape("ball_speed", view.ball_speed, Bounds{1, 1e8, 1});
    tape.changes("bricks", view.bricks, most_bricks);
    tape.movers("drops", view.drops, most_bricks);
    tape.movers("shots", view.shots, 10000);
    tape("shots_left", view.shots_left, bounds::count);
    tape.movers("powers", view.powers, breakout::power_count);
    tape("floor", view.floor, Bounds{0, 1, 256});
    tape("aid", view.aid);
    tape("skip", view.skip, breakout::Skip::way_out);
    tape("score", view.score, bounds::large);
    tape("lives", view.lives, life_count);
    tape("combo", view.combo, bounds::count);
    tape("best_combo", view.best_combo, bounds::count);
    tape("bricks_total", view.bricks_total, brick_count);
    tape("bricks_left", view.bricks_left, brick_count);
    tape("levels_cleared", view.levels_cleared, Bounds{0, max_pack_levels});
    tape("levels_skipped", view.levels_skipped, Bounds{0, max_pack_levels});
    tape("ticks_without_progress", view.ticks_without_progress, bounds::count);
    tape("longest_stall_ticks", view.longest_stall_ticks, bounds::count);
}

static void fields(Tape& tape, breakout::BrickSecret& secret) {
    tape("bonus", secret.bonus, last_power);
    tape("grown", secret.grown);
    tape("worth", secret.worth, Bounds{0, 100});
    tape("heal_tick", secret.heal_tick, bounds::large);
}

static void fields(Tape& tape, breakout::Appointment& appointment) {
    tape("tick", appointment.tick, bounds::large);
    tape("brick", appointment.brick, brick_count);
}

void fields(Tape& tape, breakout::State& state) {
    tape("view", state.view);
    tape("outcome", state.outcome, Outcome::lost);
    if (tape.reading()) state.view.level_title = state.level().title;
    if (!tape.exact()) {
        if (tape.reading()) state.view.standing_bricks = {};
        return;
    }
    tape("random", state.random);
    tape.list("secrets", state.secrets, most_bricks);
    tape.list("fuses", state.fuses, most_bricks);
    tape.list("heals", state.heals, most_bricks);
    tape.list("loose_bonuses", state.loose_bonuses, 2 * max_level_bricks);
    tape("next_ball_id", state.next_ball_id, bounds::count);
    tape("paddle_base_width", state.paddle_base_width, Bounds{1, in_field.high});
    tape("paddle_still_ticks", state.paddle_still_ticks, bounds::count);
    tape("floor_fade_ticks", state.floor_fade_ticks, bounds::count);
    tape("reload_ticks", state.reload_ticks, bounds::count);
    tape("flight_ticks", state.flight_ticks, bounds::count);
    tape("stall_ticks", state.stall_ticks, bounds::count);
    tape("ticks_without_damage", state.ticks_without_damage, bounds::count);
    tape("aid_previewed_x", state.aid_previewed_x, near_field);
    tape("fewest_bricks_left", state.fewest_bricks_left, brick_count);
    tape("original_bricks", state.original_bricks, brick_count);
    tape("original_bricks_left", state.original_bricks_left, brick_count);
    if (!tape.reading()) return;
    check_playable(state);
    rebuild_brick_index(state);
}

// The events. A member's name means the same in all that have it, so one list serves.

template <class Event>
    requires std::is_constructible_v<breakout::Event, Event> && std::is_aggregate_v<Event>
static void fields(Tape& tape, Event& event) {
    if constexpr (requires { event.position; }) tape("position", event.position, event_place);
    if constexpr (requires { event.normal; }) tape("normal", event.normal, Bounds{-1, 1, 16});
    if constexpr (requires { event.box; }) tape("box", event.box, event_place);
    if constexpr (requires { event.stuck; }) tape("stuck", event.stuck);
    if constexpr (requires { event.brick; }) tape("brick", event.brick, brick_count);
    if constexpr (requires { event.kind; }) tape("kind", event.kind, last_brick_kind);
    if constexpr (requires { event.colour; }) tape("colour", event.colour, bounds::colour);
    if constexpr (requires { event.points; }) tape("points", event.points, any_points);
    if constexpr (requires { event.combo; }) tape("combo", event.combo, bounds::count);
    if constexpr (requires { event.radius; }) tape("radius", event.radius, Bounds{0, 1e4, 1});
    if constexpr (requires { event.power; }) tape("power", event.power, last_power);
    if constexpr (requires { event.number; }) tape("number", event.number, Bounds{1, max_pack_levels});
    if constexpr (requires { event.how; }) tape("how", event.how, breakout::LevelEnd::left);
    if constexpr (requires { event.outcome; }) tape("outcome", event.outcome, Outcome::lost);
}

void fields(Tape& tape, breakout::Events& events) {
    static constexpr std::array<std::string_view, 19> names{
        "launched", "wall",      "paddle",        "resisted",    "damaged", "broken", "healed",
        "grown",    "blast",     "caught",        "expired",     "fired",   "nudged", "recalled",
        "lost",     "life_lost", "level_started", "level_ended", "ended"};
    tape.list("each", events, 3 * most_bricks, names);
}

}  // namespace carom::formats
