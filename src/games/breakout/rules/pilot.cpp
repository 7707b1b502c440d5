#include "games/breakout/rules/pilot.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace carom::breakout {
namespace {

struct Skill {
    float hand_speed = 0;  ///< Pixels a second.
    int look_ticks = 1;    ///< Between one decision and the next.
    int launch_ticks = 0;
    /// The deviation of the error in a landing place, as the time that the ball takes to fly that far.
    float error_seconds = 0;
};

constexpr Skill expert_skill{.hand_speed = 1500, .look_ticks = 2, .launch_ticks = ticks_in(0.3f)};
constexpr Skill casual_skill{
    .hand_speed = 800, .look_ticks = ticks_in(0.2f), .launch_ticks = ticks_in(0.8f), .error_seconds = 0.055f};

const Skill& skill_of(PilotKind kind) {
    return kind == PilotKind::expert ? expert_skill : casual_skill;
}

/// Where to be, and how soon.
struct Errand {
    float x = 0;
    float seconds = 0;
};

/// With no ball falling, stays under the lowest one, which could come back from the next brick.
Errand shadow_lowest_ball(const View& view) {
    Errand errand{view.rules.field.x / 2, std::numeric_limits<float>::max()};
    for (const Ball& ball : view.balls) {
        if (ball.waiting) continue;
        const float turn_y = std::min(ball.position.y, view.standing_bricks.lowest_edge());
        const float way = (ball.position.y - turn_y) + (view.rules.paddle.top - turn_y);
        const float seconds = way / view.ball_speed;
        if (seconds < errand.seconds) errand = {mix(ball.position.x, view.rules.field.x / 2, 0.3f), seconds};
    }
    return errand;
}

/// Fetches a good drop or sidesteps a bad one, if that leaves time for `duty`.
float place_among_drops(const View& view, Errand duty, const Skill& skill) {
    constexpr float horizon_seconds = 0.6f;
    const float spare_seconds = static_cast<float>(2 * skill.look_ticks + 4) * tick_seconds;
    const DropRules& rules = view.rules.drops;
    const float reach = (view.paddle.size.x + rules.stretch) / 2 + rules.radius;
    const auto leaves_time = [&](float x, float seconds) {
        return seconds + std::abs(x - duty.x) / skill.hand_speed + spare_seconds < duty.seconds;
    };
    const auto seconds_to_paddle = [&](const Drop& drop) {
        return std::max(view.rules.paddle.top - rules.radius - drop.position.y, 0.0f) / rules.speed;
    };

    Errand fetch{duty.x, horizon_seconds};
    for (const Drop& drop : view.drops) {
        const float seconds = seconds_to_paddle(drop);
        if (is_good(drop.power) && seconds < fetch.seconds && drop.position.y < view.paddle.position.y &&
            leaves_time(drop.position.x, seconds)) {
            fetch = {drop.position.x, seconds};
        }
    }
    for (const Drop& drop : view.drops) {
        const float room = reach + rules.radius;
        if (!is_bad(drop.power) || seconds_to_paddle(drop) > horizon_seconds / 2 ||
            std::abs(fetch.x - drop.position.x) >= room) {
            continue;
        }
        float aside = drop.position.x + std::copysign(room, view.paddle.position.x - drop.position.x);
        if (aside < reach || aside > view.rules.field.x - reach) aside = 2 * drop.position.x - aside;
        if (leaves_time(aside, 0)) return aside;
    }
    return fetch.x;
}

}  // namespace

Input Pilot::steer(const View& view) {
    const Skill& skill = skill_of(kind_);
    level_ticks_ = view.level_number == level_number_ ? level_ticks_ + 1 : 0;
    level_number_ = view.level_number;
    ticks_waited_ = view.can_launch() ? ticks_waited_ + 1 : 0;
    const bool launches = ticks_waited_ > skill.launch_ticks;
    if (kind_ == PilotKind::idle) return {.launch = launches};

    if (--ticks_to_next_look_ <= 0) {
        ticks_to_next_look_ = skill.look_ticks;
        place_ = choose_place(view);
    }
    // A ghostly paddle has to keep moving, even where the place is right or beyond a wall.
    const float half = view.paddle.size.x / 2;
    const float fidget = view.has(Power::ghost) && view.ticks % 8 < 4 ? 1.0f : 0.0f;
    const float place = std::min(std::max(place_, half), view.rules.field.x - half);
    const float goal = place + std::copysign(fidget, view.rules.field.x / 2 - place);

    const float stride = skill.hand_speed * tick_seconds;
    const float x = view.paddle.position.x;
    Input input = Input::pointing_at(std::clamp(goal, x - stride, x + stride));
    input.launch = launches;
    input.skip = wants_to_skip(view);
    return input;
}

float Pilot::choose_place(const View& view) {
    const std::optional<Landing> landing = next_landing(view);
    if (!landing) planned_ball_ = -1;
    const Errand duty =
        landing ? Errand{place_for(view, *landing), landing->seconds} : shadow_lowest_ball(view);
    return place_among_drops(view, duty, skill_of(kind_));
}

float Pilot::place_for(const View& view, const Landing& landing) {
    if (!landing.is_certain) return landing.position.x;
    constexpr float same_place = 2;
    if (landing.ball->id != planned_ball_ || std::abs(landing.position.x - planned_x_) > same_place) {
        planned_ball_ = landing.ball->id;
        planned_x_ = landing.position.x;
        misjudgement_ = random_.bell() * skill_of(kind_).error_seconds * view.ball_speed;
        const bool can_aim = kind_ == PilotKind::expert && !view.has(Power::darkness) && !view.aid.active;
        seat_ = can_aim ? best_seat(view, landing.position) : random_.between(-0.4f, 0.4f);
    }
    return landing.position.x + misjudgement_ - seat_ * view.paddle.size.x / 2;
}

float Pilot::best_seat(const View& view, Vec2 landing) {
    // The paddle's round ends are left alone, and near a wall it cannot offer every seat.
    const float half = view.paddle.size.x / 2;
    const float flat = std::max(1 - 0.6f * view.paddle.corner_radius() / half, 0.0f);
    const float low = std::clamp((landing.x - view.rules.field.x) / half + 1, -flat, flat);
    const float high = std::clamp(landing.x / half - 1, -flat, flat);

    // Easy shots are plenty at first. The longer nothing breaks, the harder it looks.
    const bool is_hunting = view.ticks_without_progress > ticks_in(4);
    const int tries = is_hunting ? 48 : 8;
    const int most_rebounds = is_hunting ? 16 : 3;
    constexpr float pixels_per_hit_left = 80;

    float best = random_.between(low, high);
    float least_cost = std::numeric_limits<float>::max();
    const float shift = random_.unit();
    for (int attempt = 0; attempt < tries; ++attempt) {
        const float seat = mix(low, high, (static_cast<float>(attempt) + shift) / static_cast<float>(tries));
        const Vec2 heading = rebound_heading(view.rules.ball, seat);
        const auto end = follow_shot(view, landing, heading, most_rebounds, Sight::visible_only);
        if (!end) continue;
        const float cost =
            end->distance + pixels_per_hit_left * static_cast<float>(view.bricks[end->brick].hits_left);
        if (cost >= least_cost) continue;
        least_cost = cost;
        best = seat;
    }
    return best;
}

bool Pilot::wants_to_skip(const View& view) const {
    if (!view.can_skip()) return false;
    const bool is_weary = level_ticks_ > ticks_in(20 * 60);
    return is_weary || view.ticks_without_progress > ticks_in(view.skip == Skip::earned ? 45 : 240);
}

}  // namespace carom::breakout
