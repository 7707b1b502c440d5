#include "games/breakout/format/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/breakout/format/loaded_pack.hpp"
#include "games/breakout/rules/rule_table.hpp"
#include "io/container.hpp"
#include "io/pack_fields.hpp"

// The lists are static, not in an unnamed namespace, where `Archive` would not find them by their arguments.

namespace carom::breakout {
namespace {

/// Each brick of a level may grow eight more.
constexpr std::size_t most_bricks = 9 * max_level_bricks;
constexpr Bounds brick_count{0, most_bricks};
constexpr Bounds brick_hits{0, max_hits};
constexpr Bounds in_field{0, max_field_side + 1};
constexpr Bounds near_field{-1e4, 1e4};
/// An eighth of a pixel is under half of a screen's pixel even at 4K.
constexpr Bounds in_flight{-1e4, 1e4, 8};
constexpr Bounds event_place{-1e4, 1e4, 1};
constexpr Bounds life_count{0, 200};
constexpr Bounds any_points{0, 2147483647};
constexpr auto last_power = static_cast<Power>(power_count - 1);
constexpr auto last_brick_kind = static_cast<BrickKind>(brick_kind_names.size() - 1);

/// Refuses a brick that is out of place. An index of bricks that overlap could grow beyond any bound.
void add_checked_brick(BrickIndex& index, int id, const Aabb& box, const Rules& rules) {
    constexpr float slack = 0.5f;
    constexpr float least_side = 3;
    if (box.size().x < least_side || box.size().y < least_side || box.max.x > rules.field.x + slack ||
        box.max.y > rules.paddle.top)
        throw io::Problem{.cause = message("breakout_file.stored_brick")};
    index.for_each_in(box.grown(-slack),
                      [](int) { throw io::Problem{.cause = message("breakout_file.stored_overlap")}; });
    index.insert(id, box);
}

void check_stored_pack(const Pack& pack) {
    const Rules& rules = pack.rules;
    io::require(rules.paddle.top + rules.paddle.size.y <= rules.field.y,
                message("breakout_file.stored_paddle"));
    for (const Level& level : pack.levels) {
        if (level.bricks.empty()) continue;
        BrickIndex index(rules.field, level.bricks);
        for (const BrickDef& brick : level.bricks) add_checked_brick(index, 0, brick.box, rules);
    }
}

/// Makes the index answer just as the one that the game built up did.
void rebuild_brick_index(State& state) {
    View& view = state.view;
    view.standing_bricks = BrickIndex(view.rules.field, state.level().bricks);
    for (int id = 0; id < std::ssize(view.bricks); ++id) {
        const Brick& brick = view.bricks[id];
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

void check_playable(const State& state) {
    const View& view = state.view;
    const auto has_brick = [&](const BrickTimer& due) { return due.brick < std::ssize(view.bricks); };
    const auto is_left = [](const Brick& brick) { return brick.standing() && must_clear(brick.kind); };
    io::require(state.secrets.size() == view.bricks.size() && std::ranges::all_of(state.fuses, has_brick) &&
                    std::ranges::all_of(state.heals, has_brick) &&
                    std::ranges::count_if(view.bricks, is_left) == view.bricks_left,
                message("breakout_file.stored_lists"));
    const bool has_next = view.level_number < view.level_count && view.interlude_ticks_left > 0;
    io::require((view.phase == Phase::over) == (state.outcome != Outcome::playing) &&
                    (view.phase == Phase::over || view.lives > 0) &&
                    (view.phase != Phase::interlude || has_next),
                message("breakout_file.stored_phase"));
    for (const Ball& ball : view.balls) {
        // Forecasts divide by the slope. No rules allow one as flat as this.
        io::require(std::abs(length(ball.heading) - 1) < 0.1f && std::abs(ball.heading.y) > 1e-6f,
                    message("breakout_file.stored_heading"));
    }
}

}  // namespace

// The setup.

/// Lets an archive put a rule under the name of its section.
template <class Value>
struct NamedRule {
    const RuleKey& key;
    Value& value;
};

template <class Value>
static void fields(io::Archive& archive, NamedRule<Value>& rule) {
    if constexpr (std::is_same_v<Value, bool>) {
        archive(rule.key.name, rule.value);
    } else {
        archive(rule.key.name, rule.value,
                std::is_same_v<Value, Rgb> ? bounds::colour : Bounds{rule.key.low, rule.key.high});
    }
}

static void fields(io::Archive& archive, Rules& rules) {
    for_each_rule(
        [&]<class Value>(const RuleKey& key, Value& value) {
            NamedRule<Value> rule{key, value};
            archive(key.section.empty() ? "game" : key.section, rule);
        },
        rules);
}

static void fields(io::Archive& archive, BrickDef& brick) {
    archive("box", brick.box, in_field);
    archive("kind", brick.style.kind, last_brick_kind);
    archive("colour", brick.style.colour, bounds::colour);
    archive("hits", brick.style.hits, Bounds{1, max_hits});
    archive("grown", brick.style.grown);
    archive("bonus", brick.bonus, last_power);
}

static void fields(io::Archive& archive, LooseBonus& bonus) {
    archive("position", bonus.position, in_field);
    archive("power", bonus.power, last_power);
}

static void fields(io::Archive& archive, Level& level) {
    archive("title", level.title);
    archive("author", level.author);
    archive("origin", level.grid.origin, in_field);
    archive("brick", level.grid.brick, Bounds{1, in_field.high});
    archive("gap", level.grid.gap, in_field);
    archive.list("bricks", level.bricks, max_level_bricks);
    archive.list("loose_bonuses", level.loose_bonuses, 2 * max_level_bricks);
    archive("hard_chance", level.hard_chance, Bounds{0, 1});
    archive("explosive_chance", level.explosive_chance, Bounds{0, 1});
}

static void fields(io::Archive& archive, Pack& pack) {
    archive("title", pack.title);
    archive("description", pack.description);
    archive("author", pack.author);
    archive("edition", pack.edition);
    archive("rules", pack.rules);
    archive.list("levels", pack.levels, max_pack_levels);
    archive("first_number", pack.first_number, Bounds{1, max_pack_levels});
    if (archive.reading()) check_stored_pack(pack);
}

void fields(io::Archive& archive, Setup& setup) {
    io::pack_fields(archive, setup.pack);
    choice_fields(archive, setup);
}

void choice_fields(io::Archive& archive, Setup& setup) {
    archive("first_level", setup.first_level, Bounds{0, static_cast<double>(setup.pack->levels.size()) - 1});
    archive("single_level", setup.single_level);
    archive("difficulty", setup.difficulty, Difficulty::hard);
    archive("seed", setup.seed);
}

void fields(io::Archive& archive, Input& input) {
    archive("target", input.target, Bounds{-32768, 32767});
    archive("axis", input.axis, Bounds{-128, 127});
    archive("launch", input.launch);
    archive("skip", input.skip);
}

// The state.

static void fields(io::Archive& archive, Paddle& paddle) {
    archive.moving("position", paddle.position, paddle.previous, in_flight);
    archive.moving("width", paddle.size.x, paddle.previous_width, Bounds{0.1, in_field.high, 8});
    archive("height", paddle.size.y, Bounds{1, 1000});
    archive("solid", paddle.solid);
}

static void fields(io::Archive& archive, Ball& ball) {
    archive("id", ball.id, bounds::count);
    archive.moving("position", ball.position, ball.previous, in_flight);
    archive("waiting", ball.waiting);
    archive("stuck", ball.stuck);
    if (!archive.exact()) return;
    archive("heading", ball.heading, Bounds{-2, 2});
    archive("seat", ball.seat, Bounds{-1, 1});
    archive("idle_ticks", ball.idle_ticks, bounds::count);
}

static void fields(io::Archive& archive, Brick& brick) {
    archive("box", brick.box, Bounds{-1, in_field.high});
    archive("kind", brick.kind, last_brick_kind);
    archive("colour", brick.colour, bounds::colour);
    archive("hits_left", brick.hits_left, brick_hits);
    archive("full_hits", brick.full_hits, Bounds{1, brick_hits.high});
    archive("corner_radius", brick.corner_radius, Bounds{0, 24});
}

static void fields(io::Archive& archive, Drop& drop) {
    archive.moving("position", drop.position, drop.previous, in_flight);
    archive("power", drop.power, last_power);
}

static void fields(io::Archive& archive, Shot& shot) {
    archive.moving("position", shot.position, shot.previous, in_flight);
}

static void fields(io::Archive& archive, RunningPower& running) {
    archive("power", running.power, last_power);
    archive("ticks_total", running.ticks_total, Bounds{1, bounds::count.high});
    archive("ticks_left", running.ticks_left, Bounds{0, static_cast<double>(running.ticks_total)});
}

static void fields(io::Archive& archive, AimingAid& aid) {
    archive("active", aid.active);
    archive.changes("targets", aid.targets, most_bricks, near_field);
    archive.changes("path", aid.path, 64, Bounds{-1e4, 1e4, 8});
}

static void fields(io::Archive& archive, Doubles& doubles) {
    archive("paddle", doubles.paddle);
    archive("still_ticks", doubles.still_ticks, bounds::count);
    archive("scorer", doubles.scorer, Bounds{0, 1});
}

static void fields(io::Archive& archive, View& view) {
    archive("phase", view.phase, Phase::over);
    archive("interlude_ticks_left", view.interlude_ticks_left, bounds::count);
    archive("ticks", view.ticks, bounds::count);
    archive("level", view.level_number, Bounds{1, static_cast<double>(view.level_count)});
    archive("paddle", view.paddle);
    archive.movers("balls", view.balls, 100);
    // The setup says whether there are two players, so a run of one has no trace of a second.
    if (view.doubles) {
        archive("doubles", *view.doubles);
        for (Ball& ball : view.balls) archive("ball_players", ball.player, Bounds{0, 1});
    }
    archive("ball_speed", view.ball_speed, Bounds{1, 1e8, 1});
    archive.changes("bricks", view.bricks, most_bricks);
    archive.movers("drops", view.drops, most_bricks);
    archive.movers("shots", view.shots, 10000);
    archive("shots_left", view.shots_left, bounds::count);
    archive.movers("powers", view.powers, power_count);
    archive("floor", view.floor, Bounds{0, 1, 256});
    archive("aid", view.aid);
    archive("skip", view.skip, Skip::way_out);
    archive("score", view.score, bounds::large);
    archive("lives", view.lives, life_count);
    archive("combo", view.combo, bounds::count);
    archive("best_combo", view.best_combo, bounds::count);
    archive("bricks_total", view.bricks_total, brick_count);
    archive("bricks_left", view.bricks_left, brick_count);
    archive("levels_cleared", view.levels_cleared, Bounds{0, max_pack_levels});
    archive("levels_skipped", view.levels_skipped, Bounds{0, max_pack_levels});
    archive("ticks_without_progress", view.ticks_without_progress, bounds::count);
    archive("longest_stall_ticks", view.longest_stall_ticks, bounds::count);
}

static void fields(io::Archive& archive, BrickSecret& secret) {
    archive("bonus", secret.bonus, last_power);
    archive("grown", secret.grown);
    archive("worth", secret.worth, Bounds{0, 100});
    archive("heal_tick", secret.heal_tick, bounds::large);
}

static void fields(io::Archive& archive, BrickTimer& timer) {
    archive("tick", timer.tick, bounds::large);
    archive("brick", timer.brick, brick_count);
}

void fields(io::Archive& archive, State& state) {
    archive("view", state.view);
    archive("outcome", state.outcome, Outcome::lost);
    if (archive.reading()) state.view.level_title = state.level().title;
    if (!archive.exact()) {
        if (archive.reading()) state.view.standing_bricks = {};
        return;
    }
    archive("random", state.random);
    archive.list("secrets", state.secrets, most_bricks);
    archive.list("fuses", state.fuses, most_bricks);
    archive.list("heals", state.heals, most_bricks);
    archive.list("loose_bonuses", state.loose_bonuses, 2 * max_level_bricks);
    archive("next_ball_id", state.next_ball_id, bounds::count);
    archive("paddle_base_width", state.paddle_base_width, Bounds{1, in_field.high});
    archive("paddle_still_ticks", state.paddle_still_ticks, bounds::count);
    archive("floor_fade_ticks", state.floor_fade_ticks, bounds::count);
    archive("reload_ticks", state.reload_ticks, bounds::count);
    archive("flight_ticks", state.flight_ticks, bounds::count);
    archive("stall_ticks", state.stall_ticks, bounds::count);
    archive("ticks_without_damage", state.ticks_without_damage, bounds::count);
    archive("aid_previewed_x", state.aid_previewed_x, near_field);
    archive("fewest_bricks_left", state.fewest_bricks_left, brick_count);
    archive("original_bricks", state.original_bricks, brick_count);
    archive("original_bricks_left", state.original_bricks_left, brick_count);
    if (!archive.reading()) return;
    check_playable(state);
    rebuild_brick_index(state);
}

// The events. A member's name means the same in all that have it, so one list serves.

template <class Kind>
    requires std::is_constructible_v<Event, Kind> && std::is_aggregate_v<Kind>
static void fields(io::Archive& archive, Kind& event) {
    if constexpr (requires { event.position; }) archive("position", event.position, event_place);
    if constexpr (requires { event.normal; }) archive("normal", event.normal, Bounds{-1, 1, 16});
    if constexpr (requires { event.box; }) archive("box", event.box, event_place);
    if constexpr (requires { event.stuck; }) archive("stuck", event.stuck);
    if constexpr (requires { event.brick; }) archive("brick", event.brick, brick_count);
    if constexpr (requires { event.kind; }) archive("kind", event.kind, last_brick_kind);
    if constexpr (requires { event.colour; }) archive("colour", event.colour, bounds::colour);
    if constexpr (requires { event.points; }) archive("points", event.points, any_points);
    if constexpr (requires { event.combo; }) archive("combo", event.combo, bounds::count);
    if constexpr (requires { event.radius; }) archive("radius", event.radius, Bounds{0, 1e4, 1});
    if constexpr (requires { event.power; }) archive("power", event.power, last_power);
    if constexpr (requires { event.number; }) archive("number", event.number, Bounds{1, max_pack_levels});
    if constexpr (requires { event.how; }) archive("how", event.how, LevelEnd::left);
    if constexpr (requires { event.outcome; }) archive("outcome", event.outcome, Outcome::lost);
}

void fields(io::Archive& archive, Events& events) {
    static constexpr std::array<std::string_view, 19> names{
        "launched", "wall",      "paddle",        "resisted",    "damaged", "broken", "healed",
        "grown",    "blast",     "caught",        "expired",     "fired",   "nudged", "recalled",
        "lost",     "life_lost", "level_started", "level_ended", "ended"};
    archive.list("each", events, 3 * most_bricks, names);
}

}  // namespace carom::breakout
