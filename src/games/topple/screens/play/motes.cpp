#include "games/topple/screens/play/motes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/topple/screens/picture.hpp"

namespace carom::ui::topple_look {
namespace {

struct Drift {
    float gravity;
    float drag;
};

/// By kind.
constexpr std::array<Drift, 10> drifts{
    {{-0.5f, 3.5f}, {-3, 5}, {16, 0.8f}, {6, 1.7f}, {9, 2.5f}, {1, 3}, {0, 0}, {0, 0}, {0, 0}, {0, 0}}};

void draw_mote(const Pen& pen, const Mote& mote) {
    using enum Mote::Kind;
    const float t = mote.age / mote.seconds;
    const float left = 1 - t;
    const float late = std::min(3 * left, 1.0f);
    const Vec2 at = mote.position;
    switch (mote.kind) {
        case dust:
            return pen.circle(at, mote.size * ease_out(0.2f + 5 * t) * (1 - t * t),
                              {mote.colour.lighter(0.1f), mote.colour.darker(0.12f)});
        case fire: {
            const Colour hot = Colour::of(0xfff2b0).toward(mote.colour, std::min(3.5f * t, 1.0f));
            const Colour colour = hot.toward(Colour::of(0x40303c), std::clamp(2.6f * t - 0.9f, 0.0f, 1.0f));
            return pen.circle(at, mote.size * ease_out(0.3f + 5 * t) * (1 - t * t),
                              {colour.lighter(0.12f), colour});
        }
        case chip:
            return pen.at(at, mote.phase + (mote.phase - pi) * 5 * mote.age)
                .box({}, Vec2{1, 0.2f + 0.06f * mote.phase} * (mote.size * late),
                     {mote.colour.lighter(0.2f), mote.colour.darker(0.2f)});
        case confetti:
            return pen.at(at, mote.phase + 3 * mote.age)
                .box({}, Vec2{1, 0.6f * std::abs(std::sin(9 * mote.age + mote.phase))} * (mote.size * late),
                     {mote.colour});
        case spark:
            pen.beam(at, at - mote.velocity * 0.035f, 3 * mote.size, mote.colour.faded(0.45f * late));
            return pen.line(at, at - mote.velocity * 0.035f, mote.size * left, mote.colour.lighter(0.6f));
        case star: return pen.twinkle(at, mote.size * std::sin(pi * std::sqrt(t)), mote.colour);
        case ring:
            return pen.ring(at, mote.size * mix(0.15f, 1, ease_out(t)), (0.1f + 0.035f * mote.size) * left,
                            mote.colour.faded(late));
        case light: return pen.glow(at, mote.size, mote.colour.faded(left * left));
        case wind:
            return pen.line(at, at - normalized(mote.velocity) * mote.size, 0.07f,
                            mote.colour.faded(std::sin(pi * t)));
        case bolt:
            return draw_lightning(pen, at, at + mote.velocity, mote.size * late, mote.colour,
                                  static_cast<int>(100 * mote.phase + 25 * mote.age));
    }
}

}  // namespace

void Motes::add(const Mote& mote) {
    constexpr std::size_t most = 700;
    if (motes_.size() == most) return;
    motes_.push_back(mote);
    motes_.back().phase = random_.between(0, 2 * pi);
}

void Motes::burst(const Mote& like, int count, float speed, float spread) {
    for (int i = 0; i < count; ++i) {
        Mote mote = like;
        const Vec2 way = direction(random_.between(0, 2 * pi));
        mote.position += way * random_.between(0, spread);
        mote.velocity += way * (speed * random_.between(0.25f, 1));
        mote.size *= random_.between(0.6f, 1.3f);
        mote.seconds *= random_.between(0.7f, 1.3f);
        add(mote);
    }
}

void Motes::advance(float seconds) {
    for (Mote& mote : motes_) {
        mote.age += seconds;
        if (mote.kind == Mote::Kind::bolt) continue;
        const Drift& drift = drifts.at(static_cast<std::size_t>(mote.kind));
        mote.velocity = mote.velocity * std::exp(-drift.drag * seconds) - Vec2{0, drift.gravity * seconds};
        mote.position += mote.velocity * seconds;
    }
    std::erase_if(motes_, [](const Mote& mote) { return mote.age >= mote.seconds; });
}

void Motes::draw(const Pen& pen, bool behind) const {
    for (const Mote& mote : motes_) {
        if ((mote.kind == Mote::Kind::dust) == behind) draw_mote(pen, mote);
    }
}

void draw_lightning(const Pen& pen, Vec2 from, Vec2 to, float width, Colour colour, int seed) {
    const float span = length(to - from);
    const int steps = std::clamp(static_cast<int>(span * 1.8f), 3, 30);
    const Vec2 across = perpendicular(normalized(to - from)) * std::min(0.3f * span, 0.5f);
    Vec2 last = from;
    for (int i = 1; i <= steps; ++i) {
        const float jag = i == steps ? 0 : scatter(seed, i) * (i % 2 == 0 ? 1.0f : -1.0f);
        const Vec2 next = mix(from, to, static_cast<float>(i) / static_cast<float>(steps)) + across * jag;
        pen.beam(last, next, 7 * width, colour.faded(0.7f));
        pen.line(last, next, width, cream);
        last = next;
    }
}

}  // namespace carom::ui::topple_look
