#include "games/topple/rules/pilot.hpp"

#include <algorithm>
#include <cmath>

#include "games/topple/rules/forecast.hpp"

namespace carom::topple {
namespace {

struct Skill {
    float hand_speed = 0;  ///< Metres a second.
    int look_ticks = 1;    ///< Between one decision and the next.
    /// The deviation of the error in a landing place, as the time that the ball takes to fly that far.
    float error_seconds = 0;
};

constexpr Skill expert_skill{.hand_speed = 45, .look_ticks = 3};
constexpr Skill casual_skill{.hand_speed = 24, .look_ticks = ticks_in(0.2f), .error_seconds = 0.0585f};
/// Of the error, for a pilot that is shown the landing place.
constexpr float sighted_share = 0.85f;
/// To take in a level before the first launch, and to read an offer.
constexpr int looking_ticks = ticks_in(1.5f);
constexpr int reading_ticks = ticks_in(4);

const Skill& skill_of(PilotKind kind) {
    return kind == PilotKind::expert ? expert_skill : casual_skill;
}

/// Where to be, and how soon.
struct Errand {
    float x = 0;
    float seconds = 1000;
    bool is_landing = false;
    float slant = 0;  ///< Of a landing ball: the sine of its angle from straight down.
};

/// The first ball to land or, while all are in the building, a place under the one that could be back first.
Errand most_urgent_ball(const View& view) {
    Errand errand;
    for (const Ball& ball : view.balls) {
        if (ball.waiting || ball.position.y < tray_top) continue;
        Errand own{ball.position.x * 0.6f, (ball.position.y - tray_top) / view.ball_speed()};
        if (ball.heading.y > 0) {
            own.seconds += 2 * std::max(down_line + 1 - ball.position.y, 0.0f) / view.ball_speed();
        } else if (const Flight flight = flight_from(view, ball.position, ball.heading); !flight.piece) {
            own = {flight.path.back().x, flight.distance / view.ball_speed(), true, std::abs(ball.heading.x)};
        }
        if (own.seconds < errand.seconds) errand = own;
    }
    return errand;
}

/// Under the debris that lands next, if that leaves time for `duty`.
float place_among_debris(const View& view, const Errand& duty, const Skill& skill) {
    const float spare_seconds = static_cast<float>(skill.look_ticks + 8) * tick_seconds;
    Errand fetch{duty.x, 1};
    for (const Piece& piece : view.pieces) {
        const Vec2 velocity = piece.velocity();
        if (piece.standing != Standing::down || piece.position.y < tray_top || velocity.y > -1) continue;
        const float seconds = (piece.position.y - tray_top) / (1 - velocity.y);
        const float x = std::clamp(piece.position.x + velocity.x * seconds, field.min.x, field.max.x);
        const bool is_in_reach = std::abs(x - view.tray.x) - view.tray.width / 2 < seconds * skill.hand_speed;
        const bool leaves_time =
            seconds + std::abs(x - duty.x) / skill.hand_speed + spare_seconds < duty.seconds;
        if (seconds < fetch.seconds && is_in_reach && leaves_time) fetch = {x, seconds};
    }
    return fetch.x;
}

/// How much a shot promises: 0 for nothing.
float worth_of(const View& view, const Flight& flight) {
    float worth = 3 * static_cast<float>(flight.lines.size());
    if (!flight.piece) return worth;
    const std::size_t place = *flight.piece;
    const Piece& piece = view.pieces[place];
    for (std::size_t i = 0; i < view.links.size(); ++i) {
        const Joint& joint = view.level->joints[i];
        const bool is_its_bolt = joint.b == static_cast<int>(place) && joint.hits > 0 && !is_line(joint.type);
        if (is_its_bolt && view.links[i].whole && (view.guards_core(i) || !view.is_shielded()))
            return worth + 4;
    }
    if (piece.material == Material::core) return worth + (view.is_shielded() ? 0.0f : 4.0f);
    if (piece.material == Material::explosive) return worth + 4;
    const bool is_fixed = view.level->pieces[place].fixed;
    if (piece.hits == 0) return worth + (is_fixed ? 0.0f : 0.5f);
    const auto target = view.target_near(piece.position);
    const float nearness = target ? 3 / (3 + length(target->point - piece.position)) : 0;
    return worth + nearness * (is_fixed ? 2.0f : 4.0f);
}

float best_seat(const View& view, float x, Random& random) {
    constexpr int tries = 9;
    constexpr float widest = 0.8f;
    // Near a wall the tray cannot offer every seat.
    const float half = view.tray.width / 2;
    const float reach = half + view.ball_radius();
    const float low = std::clamp((x - field.max.x + half) / reach, -widest, widest);
    const float high = std::clamp((x - field.min.x - half) / reach, -widest, widest);
    float best = random.between(low, high);
    float most_worth = 0;
    const float shift = random.unit();
    for (int attempt = 0; attempt < tries; ++attempt) {
        const float seat = mix(low, high, (static_cast<float>(attempt) + shift) / tries);
        const float worth =
            worth_of(view, flight_from(view, {x, tray_top + view.ball_radius()}, rebound_heading(seat)));
        if (worth <= most_worth) continue;
        most_worth = worth;
        best = seat;
    }
    return best;
}

}  // namespace

Input Pilot::steer(const View& view) {
    if (view.phase == Phase::choosing) return choose_perk(view);
    const bool launches = wants_to_launch(view);
    if (kind_ == PilotKind::idle) return {.launch = launches};

    const Skill& skill = skill_of(kind_);
    if (--ticks_to_next_look_ <= 0) {
        ticks_to_next_look_ = skill.look_ticks;
        place_ = choose_place(view);
    }
    const float stride = skill.hand_speed * tick_seconds;
    Input input = Input::pointing_at(std::clamp(place_, view.tray.x - stride, view.tray.x + stride));
    input.launch = launches;
    return input;
}

/// By chance, so that a count of wins measures the perks and not a taste in them.
Input Pilot::choose_perk(const View& view) {
    if (view.phase_ticks < reading_ticks || view.offer.empty()) return {};
    return {.pick = static_cast<std::uint8_t>(1 + random_.below(static_cast<int>(view.offer.size())))};
}

bool Pilot::wants_to_launch(const View& view) {
    const auto ball = std::ranges::find_if(view.balls, &Ball::waiting);
    if (ball == view.balls.end()) {
        ticks_waited_ = 0;
        return false;
    }
    const bool is_first = view.phase_ticks < looking_ticks;
    if (ticks_waited_++ == 0)
        patience_ticks_ = (is_first ? looking_ticks : 15) + random_.below(ticks_in(1.5f));
    if (ticks_waited_ < patience_ticks_) return false;
    if (kind_ == PilotKind::idle || ticks_waited_ > patience_ticks_ + ticks_in(1.6f)) return true;
    // The dotted line shows anyone what a launch would strike.
    const float wanted = kind_ == PilotKind::expert ? 2.0f : 1.0f;
    return ticks_waited_ % 4 == 0 &&
           worth_of(view, flight_from(view, ball->position, ball->heading)) >= wanted;
}

float Pilot::choose_place(const View& view) {
    Errand duty = most_urgent_ball(view);
    if (duty.is_landing) duty.x = place_for(view, duty.x, duty.slant);
    has_plan_ = duty.is_landing;
    return place_among_debris(view, duty, skill_of(kind_));
}

float Pilot::place_for(const View& view, float x, float slant) {
    constexpr float same_place = 1.2f;
    if (!has_plan_ || std::abs(x - planned_x_) > same_place) {
        planned_x_ = x;
        const float error = skill_of(kind_).error_seconds * (view.has(Perk::sight) ? sighted_share : 1);
        const float speed = view.ball_speed() * (view.has(Perk::parachute) ? parachute_share : 1);
        // A ball that comes at a slant is the harder to judge.
        misjudgement_ = random_.bell() * error * speed * (1 + 0.6f * slant);
        seat_ = kind_ == PilotKind::expert ? best_seat(view, x, random_) : random_.between(-0.3f, 0.3f);
    }
    return x + misjudgement_ - seat_ * (view.tray.width / 2 + view.ball_radius());
}

}  // namespace carom::topple
