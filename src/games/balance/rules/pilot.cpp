#include "games/balance/rules/pilot.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "games/balance/rules/motion.hpp"

namespace carom::balance {
namespace {

struct Skill {
    int delay_ticks;
    float hand_speed;  ///< Full tilts per second.
    float stiffness;   ///< Acceleration asked for each pixel from the goal.
    float braking;     ///< Damping that it wants in all, per second.
    float insight;     ///< The share of wind, drift and the like that it allows for.
    float gust_error;  ///< Deviation of its guess at a gust's strength, as a share.
    float aim_error;   ///< Deviation of its hand, as a share of full tilt.
    float lapses;      ///< Times a second that its attention wanders for a moment.
    float clearance;   ///< Pixels that it tries to keep from an obstacle.
};

constexpr Skill expert_skill{6, 12.0f, 14.0f, 7.0f, 1.0f, 0.0f, 0.0f, 0.0f, 40.0f};
constexpr Skill casual_skill{30, 5.0f, 2.6f, 2.8f, 0.4f, 0.5f, 0.22f, 0.3f, 55.0f};

/// Where it would like the middle of the balls to be, if there were no obstacles.
float wish(const View& view, const Skill& skill) {
    if (view.ring) return view.ring->at;
    // A gust that is stronger than full tilt will gain ground, so start from upwind.
    const float hold = view.tuning.gravity * direction(view.rod.angle_limit).y;
    const float excess = std::max(std::abs(view.gust.strength) - 0.8f * hold, 0.0f);
    return -std::copysign(std::min(0.4f * excess, 0.6f * view.rod.final_length), view.gust.strength) *
           skill.insight;
}

/// What it costs, in pixels from its wish, to take the balls to `goal` past one obstacle.
float threat(const View& view, const Obstacle& obstacle, float goal, const Skill& skill) {
    if (obstacle.cycle.phase == Phase::away) return 0.0f;
    const float spread = view.balls.back().at - view.middle();
    const float soon = obstacle.at + 0.7f * obstacle.speed();
    const float reach = obstacle.radius + ball_radius + spread + skill.clearance;
    const float gap = std::min(std::abs(goal - obstacle.at), std::abs(goal - soon));
    // Under an obstacle that still hovers, the way to go is the way that the ball is already rolling.
    const bool hovers = obstacle.cycle.phase == Phase::warning;
    const float from = view.middle() + (hovers ? 0.5f * view.balls.front().speed : 0.0f) - obstacle.at;
    const bool crosses = from * (goal - obstacle.at) < 0.0f;
    const float crossing = hovers ? std::abs(from) * (2.0f + 30.0f * obstacle.cycle.progress()) : 5000.0f;
    return 8.0f * std::max(reach - gap, 0.0f) + (crosses ? crossing : 0.0f);
}

float choose_goal(const View& view, const Skill& skill) {
    constexpr int choices = 24;
    const float wished = wish(view, skill);
    const float room = 0.8f * view.rod.final_length - (view.balls.back().at - view.middle());
    float best = 0.0f;
    float least = std::numeric_limits<float>::max();
    for (int i = -choices; i <= choices; ++i) {
        const float goal = std::max(room, 0.0f) * static_cast<float>(i) / choices;
        float cost = std::abs(goal - wished);
        for (const Obstacle& obstacle : view.obstacles) cost += threat(view, obstacle, goal, skill);
        if (cost < least) best = goal;
        least = std::min(least, cost);
    }
    return best;
}

/// The push of the gust at the time when a move that is decided now takes effect.
float coming_gust(const View& view, const Skill& skill) {
    const Cycle& cycle = view.gust.cycle;
    const int lead =
        ticks_in(skill.insight * (skill.delay_ticks * tick_seconds + 1.0f / view.tuning.response));
    const bool blows = (cycle.phase == Phase::warning) == (cycle.ticks_left < lead);
    return blows ? view.gust.strength : 0.0f;
}

/// The share of full tilt that brings the balls to `goal` like a damped spring.
float tilt_for(const View& view, float goal, float gust, const Skill& skill) {
    float wanted = 0.0f;
    for (const Ball* ball : {&view.balls.front(), &view.balls.back()}) {
        const float spring = skill.stiffness * (goal - view.middle());
        const float brake = std::max(skill.braking - damping_on(view, *ball), 0.0f) * ball->speed;
        wanted += 0.5f * (spring - brake - skill.insight * (standing_push(view, *ball) + gust / ball->mass));
    }
    const float sine = std::clamp(wanted / view.tuning.gravity, -1.0f, 1.0f);
    const float angle = angle_of({std::sqrt(1.0f - sine * sine), sine}) - skill.insight * view.rod.load;
    return std::clamp(angle / view.rod.angle_limit, -1.0f, 1.0f);
}

}  // namespace

// The seed is turned over so that a pilot and a game that share one do not draw the same numbers.
Pilot::Pilot(PilotKind kind, std::uint64_t seed) : kind_(kind), random_(~seed) {}

Input Pilot::steer(const View& view) {
    if (kind_ == PilotKind::idle) return {};
    const Skill& skill = kind_ == PilotKind::expert ? expert_skill : casual_skill;
    constexpr std::size_t glance_ticks = tick_rate / 10;
    if (ticks_ % glance_ticks == 0) {
        goal_ = choose_goal(view, skill);
        // The error wanders, and is forgotten in about half a second. The squares of the weights add up to 1.
        error_ = 0.8f * error_ + 0.6f * skill.aim_error * random_.bell();
        if (view.gust.cycle.phase == Phase::away) gust_guess_ = 1.0f + skill.gust_error * random_.bell();
        if (random_.chance(skill.lapses * glance_ticks * tick_seconds))
            absent_until_ = ticks_ + tick_rate / 2;
    }
    if (ticks_ >= absent_until_)
        intent_ = tilt_for(view, goal_, gust_guess_ * coming_gust(view, skill), skill);
    intents_.at((ticks_ + skill.delay_ticks) % intents_.size()) = intent_;
    const float aim = intents_.at(ticks_++ % intents_.size()) + error_;
    const float stride = skill.hand_speed * tick_seconds;
    input_ = std::clamp(aim, input_ - stride, input_ + stride);
    return Input::pointer(std::round(pointer_offset_for(input_)));
}

}  // namespace carom::balance
