#include "games/breakout/rules/aiming_aid.hpp"

#include <cmath>
#include <limits>

#include "games/breakout/rules/forecast.hpp"

namespace carom::breakout {
namespace {

void mark_targets(View& view) {
    view.aid.targets.clear();
    view.aid.path.clear();
    for (const Brick& brick : view.bricks) {
        if (brick.standing() && must_clear(brick.kind)) view.aid.targets.push_back(brick.box);
    }
}

}  // namespace

void update_aiming_aid(State& state) {
    View& view = state.view;
    const HelpRules& help = view.rules.help;
    view.aid.active = view.aid.active || (view.bricks_left <= help.aim_bricks &&
                                          state.ticks_without_damage >= ticks_in(help.aim_seconds));
    if (!view.aid.active) return;
    if (std::ssize(view.aid.targets) != view.bricks_left) mark_targets(view);

    const std::optional<Landing> landing = next_landing(view);
    if (!landing || !landing->is_certain || std::abs(landing->position.x - state.aid_previewed_x) < 1) return;
    state.aid_previewed_x = landing->position.x;
    aided_heading(view, landing->position, {});
}

Vec2 aided_heading(View& view, Vec2 position, Vec2 unaided) {
    if (!view.aid.active) return unaided;
    // Two degrees apart at the usual rebound, which cannot straddle a brick across the usual field.
    constexpr int seats_each_side = 32;
    constexpr int most_rebounds = 6;
    Vec2 best = unaided;
    float shortest = std::numeric_limits<float>::max();
    for (int seat = -seats_each_side; seat <= seats_each_side; ++seat) {
        const Vec2 heading = rebound_heading(view.rules.ball, static_cast<float>(seat) / seats_each_side);
        const auto end = follow_shot(view, position, heading, most_rebounds, Sight::everything);
        if (!end || end->distance >= shortest) continue;
        shortest = end->distance;
        best = heading;
    }
    view.aid.path.clear();
    if (shortest < std::numeric_limits<float>::max())
        follow_shot(view, position, best, most_rebounds, Sight::everything, &view.aid.path);
    return best;
}

}  // namespace carom::breakout
