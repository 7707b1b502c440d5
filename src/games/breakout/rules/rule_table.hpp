#pragma once

#include <string_view>

#include "games/breakout/rules/rules.hpp"

namespace carom::breakout {

inline constexpr float max_field_side = 4096;
inline constexpr int max_hits = 9;

/// Where a rule stands in a pack's file, and the values that the simulation is safe for.
struct RuleKey {
    std::string_view section;  ///< Empty for the top level.
    std::string_view name;
    float low = 0;
    float high = 0;
};

/// The one list of rules, from which they are read, written and hashed. Calls `visit(key, field...)` for
/// each, with that field of every set of rules given. A field is a float, int, bool, Vec2 or Rgb.
template <class Visit, class... R>
void for_each_rule(const Visit& visit, R&... r) {
    using K = RuleKey;
    visit(K{"", "field", 200, max_field_side}, r.field...);
    visit(K{"", "lives", 1, 99}, r.lives...);
    visit(K{"", "max_lives", 1, 99}, r.max_lives...);

    visit(K{"paddle", "size", 4, 1000}, r.paddle.size...);
    visit(K{"paddle", "top", 100, max_field_side}, r.paddle.top...);
    visit(K{"paddle", "speed", 10, 10000}, r.paddle.speed...);
    visit(K{"paddle", "ease_rate", 0.1f, ticks_per_second}, r.paddle.ease_rate...);
    visit(K{"paddle", "width_step", 0, 1000}, r.paddle.width_step...);
    visit(K{"paddle", "min_width", 4, 1000}, r.paddle.min_width...);
    visit(K{"paddle", "max_width", 4, 1000}, r.paddle.max_width...);
    visit(K{"paddle", "colour"}, r.paddle.colour...);

    visit(K{"ball", "radius", 2, 24}, r.ball.radius...);
    visit(K{"ball", "speed", 30, 5000}, r.ball.speed...);
    visit(K{"ball", "speed_per_level", 0, 200}, r.ball.speed_per_level...);
    visit(K{"ball", "acceleration", 0, 1000}, r.ball.acceleration...);
    visit(K{"ball", "speed_gain", 0, 5000}, r.ball.speed_gain...);
    visit(K{"ball", "launch_min_degrees", 0, 80}, r.ball.launch_min_degrees...);
    visit(K{"ball", "launch_max_degrees", 0, 80}, r.ball.launch_max_degrees...);
    visit(K{"ball", "rebound_degrees", 5, 80}, r.ball.rebound_degrees...);
    visit(K{"ball", "flattest_degrees", 1, 45}, r.ball.flattest_degrees...);
    visit(K{"ball", "lost_below", 0, 200}, r.ball.lost_below...);
    visit(K{"ball", "most", 1, 100}, r.ball.most...);
    visit(K{"ball", "colour"}, r.ball.colour...);

    visit(K{"bricks", "corner_radius", 0, 24}, r.bricks.corner_radius...);
    visit(K{"bricks", "blast_radius", 0, 400}, r.bricks.blast_radius...);
    visit(K{"bricks", "fuse_seconds", 0.01f, 10}, r.bricks.fuse_seconds...);
    visit(K{"bricks", "heal_seconds", 0.1f, 600}, r.bricks.heal_seconds...);
    visit(K{"bricks", "heal_to", 1, max_hits}, r.bricks.heal_to...);

    visit(K{"score", "brick", 0, 10000}, r.score.brick...);
    visit(K{"score", "combo", 0, 1000}, r.score.combo...);
    visit(K{"score", "combo_limit", 0, 100}, r.score.combo_limit...);
    visit(K{"score", "blast", 0, 10000}, r.score.blast...);
    visit(K{"score", "factor", 0.1f, 10}, r.score.factor...);
    visit(K{"score", "times_level"}, r.score.times_level...);
    visit(K{"score", "by_toughness"}, r.score.by_toughness...);

    visit(K{"drops", "chance", 0, 1}, r.drops.chance...);
    visit(K{"drops", "radius", 2, 40}, r.drops.radius...);
    visit(K{"drops", "stretch", 0, 80}, r.drops.stretch...);
    visit(K{"drops", "speed", 10, 2000}, r.drops.speed...);
    visit(K{"drops", "magnet_speed", 0, 2000}, r.drops.magnet_speed...);

    visit(K{"powers", "times_add"}, r.powers.times_add...);
    visit(K{"powers", "wide", 1, 4}, r.powers.wide...);
    visit(K{"powers", "narrow", 0.2f, 1}, r.powers.narrow...);
    visit(K{"powers", "fast", 1, 4}, r.powers.fast...);
    visit(K{"powers", "slow", 0.2f, 1}, r.powers.slow...);
    visit(K{"powers", "fan_degrees", 1, 80}, r.powers.fan_degrees...);
    visit(K{"powers", "extend_seconds", 0, 600}, r.powers.extend_seconds...);
    visit(K{"powers", "floor_fade_seconds", 0, 10}, r.powers.floor_fade_seconds...);
    visit(K{"powers", "ghost_still_seconds", 0.01f, 10}, r.powers.ghost_still_seconds...);
    visit(K{"powers", "weak_chance", 0, 1}, r.powers.weak_chance...);
    visit(K{"powers", "shot_seconds", 0.02f, 10}, r.powers.shot_seconds...);
    visit(K{"powers", "shot_speed", 50, 2000}, r.powers.shot_speed...);
    visit(K{"powers", "shots_per_life", 0, 10000}, r.powers.shots_per_life...);

    const PerPower<float> standard = standard_power_seconds();
    for (std::size_t power = 0; power < power_count; ++power) {
        visit(K{"drop_weights", power_names[power], 0, 1000}, r.drops.weights.values[power]...);
    }
    for (std::size_t power = 0; power < power_count; ++power) {
        if (standard.values[power] == 0) continue;
        visit(K{"power_seconds", power_names[power], 0.1f, 600}, r.powers.seconds.values[power]...);
    }

    visit(K{"help", "nudge_seconds", 1, 600}, r.help.nudge_seconds...);
    visit(K{"help", "recall_seconds", 1, 600}, r.help.recall_seconds...);
    visit(K{"help", "aim_bricks", 0, 100}, r.help.aim_bricks...);
    visit(K{"help", "aim_seconds", 0, 600}, r.help.aim_seconds...);
    visit(K{"help", "skip_percent", 1, 100}, r.help.skip_percent...);
    visit(K{"help", "way_out_seconds", 1, 600}, r.help.way_out_seconds...);
    visit(K{"help", "interlude_seconds", 0, 10}, r.help.interlude_seconds...);

    const auto visit_handicap = [&](std::string_view section, auto&... handicap) {
        visit(K{section, "ball_speed", 0.25f, 4}, handicap.ball_speed...);
        visit(K{section, "paddle_width", 0.25f, 4}, handicap.paddle_width...);
        visit(K{section, "extra_lives", -99, 99}, handicap.extra_lives...);
        visit(K{section, "score", 0.1f, 10}, handicap.score...);
    };
    visit_handicap("easy", r.easy...);
    visit_handicap("hard", r.hard...);
}

}  // namespace carom::breakout
