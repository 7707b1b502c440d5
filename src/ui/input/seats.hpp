#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>

#include "core/seating.hpp"
#include "ui/input/controls.hpp"

namespace carom::ui {

/// How a screen is shared between two players' fingers.
struct Halves {
    std::array<Aabb, seat_count> pixels;
    bool facing = false;  ///< The second player sits opposite, and has their half upside down.
};

/// Shares the devices out between two players, who each get `Controls` of their own. Each has one half of the
/// keyboard and of a touch screen. The mouse and each pad join a seat when they are first used.
class Seats {
public:
    /// By seat and by `io::Binding`: A, D, W or Space, and S; the arrows, with Enter to launch as well.
    static constexpr std::array<std::array<io::KeyPair, io::binding_names.size()>, seat_count> keys{
        {{{{key::letter('a')},
           {key::letter('d')},
           {key::letter('w'), key::space},
           {},
           {},
           {key::letter('s')}}},
         {{{key::left}, {key::right}, {key::up, key::enter}, {}, {}, {key::down}}}}};

    explicit Seats(Device likeliest);
    Seats(const Seats&) = delete;
    Seats& operator=(const Seats&) = delete;

    /// Call it once a frame, when `all` has the frame's events. Without `halves` no two are playing, and it
    /// only follows what is let go.
    void follow(Controls& all, const std::optional<Halves>& halves, const io::Settings& settings,
                float seconds, float unit);

    const Controls& controls(int seat) const { return controls_.at(seat); }
    /// Whether any device has been used for it.
    bool is_taken(int seat) const { return taken_.at(seat); }
    /// Gives each seat the other's mouse and pad.
    void swap();

private:
    std::optional<int> seat_of(const KeyEvent& event) const;
    std::optional<int> seat_of(PointerEvent& event, const Halves& halves, float unit);
    std::optional<int> seat_of_pad(int pad, bool joins);
    void release(const Interruption& event);

    std::array<io::Settings, seat_count> settings_;
    std::array<Controls, seat_count> controls_;
    std::array<bool, seat_count> taken_{};
    std::array<std::optional<int>, seat_count> pads_;
    std::optional<int> mouse_;
    float mouse_travel_ = 0.0f;
    std::map<std::int64_t, int> fingers_;
};

}  // namespace carom::ui
