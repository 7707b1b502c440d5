#include "sound/key.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace carom::sound {

bool Key::has(int pitch) const {
    constexpr std::array major{0, 2, 4, 5, 7, 9, 11};
    const int above_major_tonic = pitch - tonic + major.at(static_cast<std::size_t>(mode));
    return std::ranges::count(major, (above_major_tonic % 12 + 12) % 12) != 0;
}

float hertz_of(float pitch) {
    return 440 * std::exp2((pitch - 69) / 12);
}

}  // namespace carom::sound
