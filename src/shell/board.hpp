#pragma once

/// A board is a game's picture, sound and steering for one field, within whatever `context.viewport` is. A
/// match of one player has one, and so does co-op. Versus has two. A game's board has these members:
///
///     using Pair;                                   // The game for two.
///     explicit Board(bool under_way);               // If so, nothing sweeps in.
///     void steer(const Context&, const Controls&, const Solo&, int player, Input&);    // Once a frame.
///     void follow(Context&, const Solo&, const Events&, const BoardFacts&);            // After each tick.
///     void draw(Context&, const Solo&, const Playback&, const BoardFacts&, Input&);    // A button may set
///     it. Aabb piece_of(const Solo&, int player) const; // In pixels. static void clear_presses(Input&); //
///     Once a tick has had them. static sound::Mood mood_of(const Solo&); static std::string
///     score_text(std::int64_t); static std::string how_to_play(const Context&, Device, std::optional<int>
///     seat, Mode);
///
/// It may add `pace()` and `is_steered(solo)`, as a match has `pace` and `mouse_steers`, and
/// `for_any_seed(setup)` if a stored setup lacks what another seed would need.

#include <array>
#include <cstdint>
#include <optional>

#include "core/seating.hpp"
#include "sound/tone.hpp"
#include "ui/theme.hpp"

namespace carom::ui {

inline constexpr std::array<Colour, seat_count> seat_colours{Colour::of(0xff5a5f), Colour::of(0x35b8ff)};

/// What a board is told of the match.
struct BoardFacts {
    bool has_player = false;
    bool watched = false;     ///< It is a replay.
    bool for_two = false;     ///< The match then says how to play, and who has won.
    std::optional<int> seat;  ///< Whose own board it is, in versus.
    std::int64_t best = 0;    ///< The course's record.
    bool practice = false;

    /// In versus a board is heard from its own side.
    sound::Tone placed(sound::Tone tone) const {
        if (seat) tone.pan = 0.4f * tone.pan + (*seat == 0 ? -0.5f : 0.5f);
        return tone;
    }
};

}  // namespace carom::ui
