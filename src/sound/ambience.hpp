#pragma once

#include <array>
#include <vector>

#include "sound/block.hpp"

namespace carom::sound {

/// An echo that goes from side to side, and a reverb.
class Ambience {
public:
    Ambience(float sample_rate, float longest_echo_seconds);

    /// The change is a cross-fade, so it neither clicks nor bends the pitch.
    void set_echo_seconds(float seconds);
    /// Adds to the bus's left and right what becomes of its two sends.
    void add_to(Bus& bus);
    void clear();

private:
    /// A delay line, a block long at least.
    struct Line {
        std::vector<float> samples;
        std::size_t head = 0;
        float smoothed = 0;

        /// The block that was written `frames` ago.
        Block read(std::size_t frames) const;
        Block oldest() const { return read(samples.size()); }
        void write(const Block& block);
        /// Writes through a one-pole low-pass filter, which moves by `openness` of the way each frame.
        void write_damped(Block block, float openness);
    };

    void add_echo(Bus& bus);
    void add_reverb(Bus& bus);

    float sample_rate_;
    float openness_;
    std::array<Line, 2> echoes_;
    std::array<Line, 3> diffusers_;
    std::array<Line, 8> tank_;
    std::size_t echo_frames_ = block_frames;
    std::size_t old_echo_frames_ = block_frames;
    std::size_t wanted_echo_frames_ = block_frames;
    float echo_blend_ = 1;  ///< From the old delay to the present one.
    float rumble_ = 0;      ///< The low end of the reverb's send, which is kept out of it.
};

}  // namespace carom::sound
