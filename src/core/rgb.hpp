#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace carom {

/// An opaque colour as 0xRRGGBB.
using Rgb = std::uint32_t;

namespace rgb {
inline constexpr Rgb red = 0xe94560;
inline constexpr Rgb amber = 0xf0a500;
inline constexpr Rgb green = 0x16c79a;
inline constexpr Rgb blue = 0x4a90d9;
inline constexpr Rgb purple = 0x533483;
inline constexpr Rgb teal = 0x008b8b;
inline constexpr Rgb white = 0xeef1ff;
}  // namespace rgb

/// The colours that a file may give by name.
inline constexpr std::array<std::pair<std::string_view, Rgb>, 7> named_colours{{
    {"red", rgb::red},
    {"amber", rgb::amber},
    {"green", rgb::green},
    {"blue", rgb::blue},
    {"purple", rgb::purple},
    {"teal", rgb::teal},
    {"white", rgb::white},
}};

}  // namespace carom
