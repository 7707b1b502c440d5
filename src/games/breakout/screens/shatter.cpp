#include "games/breakout/screens/shatter.hpp"

#include <algorithm>

#include "core/random.hpp"

namespace carom::ui {
namespace {

/// A fully saturated colour, lightened a little, at `turn` of the way round the colour wheel.
draw::Colour hue(float turn) {
    const auto part = [turn](float offset) {
        return std::clamp(0.5f + direction(2 * pi * (turn - offset)).x, 0.0f, 1.0f);
    };
    return draw::Colour{part(0.0f), part(1 / 3.0f), part(2 / 3.0f)}.lighter(0.2f);
}

void rebound(float& position, float& velocity, float low, float high) {
    if (position < low) velocity = std::abs(velocity);
    if (position > high) velocity = -std::abs(velocity);
    position = std::clamp(position, low, high);
}

}  // namespace

Shatter::Shatter(const breakout::View& view) : field_(view.rules.field) {
    constexpr float top_speed = 360.0f;
    Random random(static_cast<std::uint64_t>(view.ticks));
    const auto standing = std::ranges::count_if(view.bricks, &breakout::Brick::standing);
    const float kept =
        most_shards / static_cast<float>(std::max<std::ptrdiff_t>(standing, 1) * shards_per_brick);
    for (const breakout::Brick& brick : view.bricks) {
        for (int i = 0; i < shards_per_brick && brick.standing(); ++i) {
            if (!random.chance(kept)) continue;
            Shard& shard = shards_.emplace_back();
            shard.position.x = random.between(brick.box.min.x, brick.box.max.x);
            shard.position.y = random.between(brick.box.min.y, brick.box.max.y);
            shard.velocity.x = random.between(-top_speed, top_speed);
            shard.velocity.y = random.between(-top_speed, top_speed);
            shard.radius = random.between(1.0f, 4.0f);
            shard.colour = hue(random.unit());
        }
    }
}

void Shatter::advance(float seconds) {
    for (Shard& shard : shards_) {
        shard.position += shard.velocity * seconds;
        rebound(shard.position.x, shard.velocity.x, shard.radius, field_.x - shard.radius);
        rebound(shard.position.y, shard.velocity.y, shard.radius, field_.y - shard.radius);
    }
}

void Shatter::draw(draw::DrawList& list) const {
    for (const Shard& shard : shards_) list.circle(shard.position, shard.radius, {shard.colour});
}

}  // namespace carom::ui
