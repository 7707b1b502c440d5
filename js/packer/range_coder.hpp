#pragma once

// A binary arithmetic coder. One class serves both ways, so that a model cannot tell packing from unpacking.

#include <cstdint>

namespace carom::packer {

template <bool Packs>
class RangeCoder {
public:
    /// `packed` is written if it packs, and read if not. Reading goes up to four bytes past the end.
    explicit RangeCoder(std::uint8_t* packed) : next_(packed) {
        if constexpr (!Packs) {
            for (int i = 0; i < 4; ++i) window_ = window_ << 8U | *next_++;
        }
    }

    /// Writes `bit`, or ignores it and reads one. `chance` is that of a 1, from 1 to 65,535 in 65,536.
    bool code(bool bit, std::uint32_t chance) {
        const auto middle = low_ + static_cast<std::uint32_t>(std::uint64_t{high_ - low_} * chance >> 16U);
        if constexpr (!Packs) bit = window_ <= middle;
        high_ = bit ? middle : high_;
        low_ = bit ? low_ : middle + 1;
        while ((low_ ^ high_) >> 24U == 0) shift();
        return bit;
    }

    /// Returns the end of what was written.
    std::uint8_t* finish() {
        for (int i = 0; i < 4; ++i) shift();
        return next_;
    }

private:
    void shift() {
        if constexpr (Packs) {
            *next_++ = static_cast<std::uint8_t>(low_ >> 24U);
        } else {
            window_ = window_ << 8U | *next_++;
        }
        low_ <<= 8U;
        high_ = high_ << 8U | 255U;
    }

    std::uint8_t* next_;
    std::uint32_t low_ = 0;
    std::uint32_t high_ = 0xffffffff;
    std::uint32_t window_ = 0;
};

}  // namespace carom::packer
