#pragma once

/// A number as a person types it, perhaps with a unit.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

namespace carom::io {

enum class QuantityFault : std::uint8_t {
    no_number,
    ambiguous_comma,  ///< As in "1,000", which is one in some countries and a thousand in others.
    wrong_unit,
};

/// The value in `unit`, such as "m" or "kg", which is also what a bare number is taken to be in.
tl::expected<double, QuantityFault> read_quantity(std::string_view text, std::string_view unit);

/// The usual units that convert to `unit`, itself first. An empty `unit` is that of a pure number.
std::vector<std::string_view> units_like(std::string_view unit);

}  // namespace carom::io
