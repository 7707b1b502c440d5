#pragma once

#include <vector>

#include "core/random.hpp"
#include "draw/draw_list.hpp"

namespace carom::ui {

/// Sparks that fall and fade, and rings that spread. Lengths are a playing field's pixels, y down.
class Particles {
public:
    /// Throws `count` sparks from within `from`, at up to `speed`, plus `drift`.
    void sparks(const Aabb& from, draw::Colour colour, int count, float speed = 220.0f, Vec2 drift = {});
    void ring(Vec2 centre, float radius, draw::Colour colour, float seconds = 0.35f);

    void advance(float seconds);
    void draw(draw::DrawList& list) const;
    std::size_t spark_count() const { return sparks_.size(); }

private:
    struct Spark {
        Vec2 position;
        Vec2 velocity;
        draw::Colour colour;
        float width;
        float seconds;
        float age = 0.0f;
    };
    struct Ring {
        Vec2 centre;
        float radius;
        draw::Colour colour;
        float seconds;
        float age = 0.0f;
    };

    Random random_{7};
    std::vector<Spark> sparks_;
    std::vector<Ring> rings_;
};

/// A jolt of the picture that dies away.
class Shake {
public:
    /// A chain of blasts should feel like one jolt, so a new one replaces a weaker one and never adds.
    void start(float pixels, float seconds);
    void advance(float seconds);
    Vec2 offset() const { return offset_; }

private:
    Random random_{11};
    float pixels_ = 0.0f;
    float seconds_left_ = 0.0f;
    Vec2 offset_;
};

}  // namespace carom::ui
