#pragma once

#include <cstdint>

#include "games/breakout/rules/view.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// As "3/5".
std::string level_text(const breakout::View& view);

/// Score, level, lives, combo and running powers, round the field in whatever room the window leaves.
class BreakoutHud {
public:
    /// Lays the HUD out for this frame's window, and returns the space in which the field is drawn.
    draw::Space arrange(const Context& context, Vec2 field);

    /// `best` is the record for this course, or 0.
    void draw(Context& context, const breakout::View& view, std::int64_t best, float seconds);
    void draw_practice_badge(Context& context) const;
    /// Draws the banner of a level, and for one player the hint on launching.
    void draw_prompts(Context& context, const breakout::View& view, float level_seconds, bool for_two) const;
    /// Shows the button that skips the level, if that can be done, and returns whether it was chosen.
    bool offer_skip(Context& context, const breakout::View& view, bool for_two) const;

private:
    enum class Shape : std::uint8_t { sides, bar, tall };

    /// Suggests where to drag on an upright phone, though a drag counts anywhere.
    void draw_thumb_rest(Context& context) const;
    Aabb skip_button() const;
    void draw_sides(Context& context, const breakout::View& view, std::int64_t best) const;
    void draw_bar(Context& context, const breakout::View& view) const;
    void draw_combo(Context& context, const breakout::View& view, Vec2 anchor, draw::TextStyle style) const;

    Shape shape_ = Shape::bar;
    Aabb field_;  ///< In interface units.
    Aabb safe_;
    double shown_score_ = 0.0;
    int last_combo_ = 0;
    float combo_pop_ = 0.0f;
};

}  // namespace carom::ui
