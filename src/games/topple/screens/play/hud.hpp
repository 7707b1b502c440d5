#pragma once

#include <cstdint>
#include <string>

#include "games/topple/screens/play/effects.hpp"
#include "games/topple/screens/play/layout.hpp"

namespace carom::ui::topple_look {

/// Where points and banked cargo fly to, in interface units.
struct HudPlaces {
    Vec2 score;
    Vec2 savings;
};

class Hud {
public:
    struct Facts {
        std::int64_t best = 0;
        bool practice = false;
        float seconds = 0;  ///< Since the last frame.
    };

    void draw(Context& context, const Layout& layout, const topple::View& view, const Effects& effects,
              const Facts& facts);
    const HudPlaces& places() const { return places_; }

private:
    void draw_bar(Context& context, const Layout& layout, const topple::View& view, bool practice);
    void draw_left(Context& context, Aabb room, const topple::View& view, const Facts& facts);
    void draw_right(Context& context, Aabb room, const topple::View& view, const Effects& effects);
    void draw_score(Context& context, Vec2 anchor, float size, float width);
    /// From the left of `box`. The last heart fills as cargo is banked.
    void draw_lives(Context& context, const topple::View& view, const Aabb& box);

    HudPlaces places_;
    // These run after the true values.
    double score_ = -1;
    float score_swell_ = 0;
    float share_down_ = 0;
    float share_saved_ = 0;
};

/// As many badges as there are perks, in rows about the middle of `box`, at most `size` across.
void draw_perk_rows(Context& context, const topple::View& view, const Aabb& box, float size,
                    const Effects* effects = nullptr);

/// Its own, or its number if it has none.
std::string title_of(const Context& context, const topple::View& view);

}  // namespace carom::ui::topple_look
