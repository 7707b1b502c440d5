#include "games/breakout/rules/rules.hpp"

#include <algorithm>

namespace carom::breakout {

PerPower<float> standard_power_seconds() {
    using enum Power;
    PerPower<float> seconds;
    seconds[freeze] = 1;
    seconds[wide] = 8;
    for (const Power power : {narrow, energy, gun}) seconds[power] = 5;
    for (const Power power : {fast, slow, floor, chaos, bomb_ball, weak}) seconds[power] = 10;
    for (const Power power : {gold, sticky, darkness, ghost, good_magnet, bad_magnet}) seconds[power] = 20;
    return seconds;
}

Rules lbreakout_rules() {
    // LBreakoutHD's default difficulty, on the part of its screen that lies within the frame.
    Rules rules{
        .field = {560, 460},
        .lives = 6,
        .paddle = {.size = {72, 18}, .top = 420, .min_width = 36, .max_width = 180},
        .ball = {.radius = 6,
                 .speed = 240,
                 .speed_per_level = 0,
                 .acceleration = 0.89f,
                 .speed_gain = 160,
                 .most = 20},
        .bricks = {.corner_radius = 2, .blast_radius = 48},
        .score = {.combo = 0, .times_level = false, .by_toughness = true},
        .drops = {.chance = 0, .stretch = 20, .speed = 50},
        .powers = {.times_add = true},
    };
    rules.easy.score = 0.5f;
    rules.hard.score = 1.3f;
    rules.powers.seconds[Power::fast] = 20;
    rules.powers.seconds[Power::slow] = 20;
    return rules;
}

Rules at_difficulty(Rules rules, Difficulty difficulty) {
    if (difficulty == Difficulty::normal) return rules;
    const Handicap handicap = difficulty == Difficulty::easy ? rules.easy : rules.hard;
    for (float* speed : {&rules.ball.speed, &rules.ball.speed_per_level, &rules.ball.speed_gain})
        *speed *= handicap.ball_speed;
    for (float* width : {&rules.paddle.size.x, &rules.paddle.min_width, &rules.paddle.max_width})
        *width *= handicap.paddle_width;
    rules.score.factor *= handicap.score;
    rules.lives = std::max(1, rules.lives + handicap.extra_lives);
    return rules;
}

}  // namespace carom::breakout
