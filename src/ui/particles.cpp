#include "ui/particles.hpp"

#include "ui/theme.hpp"

namespace carom::ui {

void Particles::sparks(const Aabb& from, Colour colour, int count, float speed, Vec2 drift) {
    constexpr std::size_t most_sparks = 1500;
    for (int i = 0; i < count && sparks_.size() < most_sparks; ++i) {
        Spark spark{};
        spark.position.x = random_.between(from.min.x, from.max.x);
        spark.position.y = random_.between(from.min.y, from.max.y);
        const Vec2 heading = direction(random_.between(-pi, pi));
        spark.velocity = drift + heading * (speed * random_.between(0.3f, 1.0f));
        spark.colour = colour.lighter(random_.between(0.1f, 0.5f));
        spark.width = random_.between(1.8f, 3.6f);
        spark.seconds = random_.between(0.35f, 0.75f);
        sparks_.push_back(spark);
    }
}

void Particles::ring(Vec2 centre, float radius, Colour colour, float seconds) {
    constexpr std::size_t most_rings = 40;
    if (rings_.size() < most_rings) rings_.push_back({centre, radius, colour, seconds});
}

void Particles::advance(float seconds) {
    constexpr float gravity = 620.0f;
    for (Spark& spark : sparks_) {
        spark.velocity.y += gravity * seconds;
        spark.position += spark.velocity * seconds;
        spark.age += seconds;
    }
    for (Ring& ring : rings_) ring.age += seconds;
    const auto spent = [](const auto& particle) { return particle.age >= particle.seconds; };
    std::erase_if(sparks_, spent);
    std::erase_if(rings_, spent);
}

void Particles::draw(draw::DrawList& list) const {
    for (const Ring& ring : rings_) {
        const float t = ring.age / ring.seconds;
        list.circle(
            ring.centre, ring.radius * mix(0.2f, 1.0f, ease_out(t)),
            {.colour = ring.colour.faded(1.0f - t), .outline = 2.0f, .glow = 4.0f + ring.radius * 0.08f});
    }
    for (const Spark& spark : sparks_) {
        const float left = 1.0f - spark.age / spark.seconds;
        list.line(spark.position, spark.position - spark.velocity * 0.022f,
                  spark.width * mix(0.3f, 0.8f, left),
                  {.colour = spark.colour.faded(std::min(1.0f, left * 2.0f)), .glow = 3.0f});
    }
}

void Shake::start(float pixels, float seconds) {
    if (seconds_left_ > 0.0f && pixels < pixels_) return;
    pixels_ = pixels;
    seconds_left_ = seconds;
}

void Shake::advance(float seconds) {
    if (seconds <= 0.0f) return;
    offset_ = seconds_left_ > 0.0f ? direction(random_.between(-pi, pi)) * pixels_ : Vec2{};
    seconds_left_ -= seconds;
}

}  // namespace carom::ui
