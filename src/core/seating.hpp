#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/game.hpp"

namespace carom {

inline constexpr int seat_count = 2;

enum class Mode : std::uint8_t { coop, versus };
inline constexpr std::array<std::string_view, 2> mode_names{"coop", "versus"};

/// How two players share a game.
struct Seating {
    Mode mode = Mode::coop;
    std::optional<PilotKind> partner;  ///< The autopilot in the second seat, if a person is not.

    friend bool operator==(const Seating&, const Seating&) = default;
};

/// Records of two players are kept apart by a mark before the course's difficulty, as "versus casual:hard".
std::string seating_mark(const Seating& seating);
/// Nothing if a course's difficulty has no such mark.
std::optional<Seating> seating_in(std::string_view difficulty);

}  // namespace carom
