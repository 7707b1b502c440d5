#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace carom::sound {

/// Music is made this many frames at a time. Notes start, and envelopes and filters are worked out, once a
/// block, and gains move in a straight line across it.
inline constexpr std::size_t block_frames = 32;
using Block = std::array<float, block_frames>;

/// What voices add to.
struct Bus {
    Block left{};
    Block right{};
    Block echo{};
    Block reverb{};
};

/// `value` moved toward `target` by at most `step`. It arrives exactly, and so leaves no denormal tail.
inline float approach(float value, float target, float step) {
    return std::clamp(target, value - step, value + step);
}

/// The value at frame `i` of a straight line that reaches `to` with the block's last frame.
inline float ramp(float from, float to, std::size_t i) {
    return from + (to - from) * (static_cast<float>(static_cast<int>(i) + 1) / block_frames);
}

}  // namespace carom::sound
