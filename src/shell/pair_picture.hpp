#pragma once

/// What any game for two draws round its boards.

#include <array>
#include <optional>
#include <string>

#include "core/pair.hpp"
#include "shell/board.hpp"
#include "ui/context.hpp"

namespace carom::ui {

/// Boxes are in interface units.
struct PairLayout {
    /// `by_fingers` says that two people share a touch screen, who on an upright one sit opposite each other.
    PairLayout(const Viewport& viewport, Mode mode, bool by_fingers);

    std::array<Viewport, seat_count> views;  ///< Of each seat's board.
    Halves halves;
    Aabb bar;  ///< For the rounds, in versus.
    bool stacked = false;
};

/// Narrows the viewport and the clip to one seat's board, until the end of the block.
class SeatScope {
public:
    SeatScope(Context& context, const PairLayout& layout, int seat);
    SeatScope(const SeatScope&) = delete;
    SeatScope& operator=(const SeatScope&) = delete;
    ~SeatScope();

private:
    Context& context_;
    Viewport outer_;
    draw::Layer layer_;
    std::size_t first_batch_;
    bool turned_;
};

/// "Player 1", or the autopilot's name.
std::string seat_name(const Context& context, const Seating& seating, int seat);
/// How a game with a paddle is steered and launched from a seat. Without one, a player has all devices.
std::string paddle_words(const Context& context, Device device, std::optional<int> seat);
/// The name of a seat's first key for an action.
std::string seat_key(const Context& context, std::optional<int> seat, io::Binding binding);

void draw_round_bar(Context& context, const PairLayout& layout, const Seating& seating,
                    const PairTally& tally, int rounds_to_win, int seconds_left);
/// `progress` runs from 0 to 1.
void draw_parcel(Context& context, const PairLayout& layout, int to, float progress);
/// Large words across the viewport, that arrive as `seconds` grows.
void draw_banner(Context& context, const std::string& words, Colour colour, float seconds);
/// A seat's name and a few words in its colour, on a plate that is centred in `room`.
void draw_seat_note(Context& context, int seat, const std::string& name, const std::string& words,
                    const Aabb& room);

}  // namespace carom::ui
