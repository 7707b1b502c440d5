#pragma once

#include "games/topple/rules/events.hpp"
#include "games/topple/rules/view.hpp"

namespace carom::ui::topple_look {

/// Hit-stop on a big break, and slow motion with a zoom on the winning fall.
class Tempo {
public:
    /// If `calm`, nothing stops or zooms, and the slow motion is mild.
    void follow(const topple::View& view, const topple::Events& events, bool calm);
    /// By time that the pace has not scaled.
    void advance(float seconds);

    float pace() const;
    float zoom() const;
    /// The point of the field that a zoom holds still.
    Vec2 focus() const { return focus_; }

private:
    bool calm_ = false;
    float seconds_since_stop_ = 1;
    float stop_seconds_ = 0;
    bool expects_win_ = false;
    /// A gem that swings low looks like a winning fall at each swing, and must not slow the game for ever.
    float seconds_expected_ = 0;
    float win_seconds_left_ = 0;
    float depth_ = 0;  ///< Of the slow motion, from 0 to 1.
    Vec2 focus_;
    Vec2 wanted_focus_;
};

}  // namespace carom::ui::topple_look
