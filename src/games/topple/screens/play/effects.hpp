#pragma once

#include <array>
#include <vector>

#include "games/topple/rules/events.hpp"
#include "games/topple/rules/view.hpp"
#include "games/topple/screens/play/motes.hpp"

namespace carom::ui::topple_look {

/// Something that is knocked from 0 and swings back.
struct Wobble {
    float value = 0;
    float speed = 0;

    /// Over one tick.
    void step(float stiffness, float damping);
};

/// Where a ball went in one tick.
struct TrailStep {
    Vec2 from;
    Vec2 to;
    Colour colour;
    int age_ticks = 0;
};
inline constexpr int trail_ticks = 13;

/// The colour of a ball's light and trail, which tells what it will do to what it strikes.
Colour aura_of(const topple::View& view, const topple::Ball& ball);

/// What events leave behind them in the field. None of it reaches the rules.
class Effects {
public:
    /// If `calm`, nothing shakes or flashes, and there are fewer motes.
    void follow(const topple::View& view, const topple::Events& events, bool calm);
    void advance(float seconds);

    /// In metres.
    Vec2 shake() const;
    /// From 1, when a perk has just acted, to 0.
    float glow_of(topple::Perk perk) const { return perk_glows_.at(static_cast<std::size_t>(perk)); }

    Motes motes;
    std::vector<TrailStep> trail;
    // These fall from 1 to 0.
    std::vector<float> piece_flashes;
    float shield_flash = 0;
    float loss_flash = 0;
    float line_flash = 0;
    float last_catch = 0;

    Wobble recoil;  ///< Of the tray, upward.
    Wobble sway;    ///< Of its cargo.

private:
    void on(const topple::View& view, const topple::Event& event);
    void on_strike(const topple::View& view, const topple::Event& event);
    void on_break(const topple::Event& event);
    void on_blast(Vec2 centre, float radius);
    void on_perk(const topple::Event& event);
    void on_win(Vec2 point);
    void follow_balls(const topple::View& view);
    void burst(const Mote& like, int count, float speed, float spread = 0);
    void flash(Vec2 point, float reach, Colour colour);
    void jolt(float metres);
    void light_up(topple::Perk perk) { perk_glows_.at(static_cast<std::size_t>(perk)) = 1; }

    bool calm_ = false;
    std::array<float, topple::perk_count> perk_glows_{};
    float jolt_ = 0;
    float seconds_since_jolt_ = 0;
    float tray_speed_ = 0;
};

}  // namespace carom::ui::topple_look
