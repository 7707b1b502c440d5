#include "games/balance/rules/view.hpp"

#include <algorithm>
#include <cmath>

namespace carom::balance {

bool View::on_brink(const Ball& ball) const {
    return ball.state == BallState::rolling && std::abs(ball.at) > brink_share * rod.pose.half_length;
}

float View::danger() const {
    const float share =
        std::max(std::abs(balls.front().at), std::abs(balls.back().at)) / rod.pose.half_length;
    return std::clamp((share - warning_share) / (1.0f - warning_share), 0.0f, 1.0f);
}

}  // namespace carom::balance
