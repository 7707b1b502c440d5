#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "games/topple/screens/look/pen.hpp"

namespace carom::ui::topple_look {

/// One short-lived speck of an effect, in the field's metres.
struct Mote {
    enum class Kind : std::uint8_t {
        dust,      ///< A puff that slows, swells and thins.
        fire,      ///< A ball of flame that cools to smoke.
        chip,      ///< A splinter that tumbles and falls.
        confetti,  ///< Likewise, but it flutters.
        spark,     ///< A streak of light that falls.
        star,
        ring,   ///< It spreads to its size.
        light,  ///< A flash that reaches as far as its size.
        wind,   ///< A level streak.
        bolt,   ///< Lightning. It stands still, and its `velocity` is the way to its other end.
    };

    Kind kind;
    Vec2 position;
    Colour colour;
    float size = 0.2f;
    float seconds = 0.5f;
    Vec2 velocity;
    float age = 0;
    float phase = 0;
};

class Motes {
public:
    void add(const Mote& mote);
    /// Adds `count` motes like one, each a little different. They start within `spread` of it, and fly apart
    /// at up to `speed`.
    void burst(const Mote& like, int count, float speed, float spread = 0);
    void advance(float seconds);
    /// Dust lies behind the pieces, and all else before them.
    void draw(const Pen& pen, bool behind) const;
    std::size_t size() const { return motes_.size(); }

private:
    Random random_{5};
    std::vector<Mote> motes_;
};

/// A jagged line of light, whose shape `seed` decides.
void draw_lightning(const Pen& pen, Vec2 from, Vec2 to, float width, Colour colour, int seed);

}  // namespace carom::ui::topple_look
