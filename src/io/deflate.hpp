#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace carom::io {

/// A zlib stream (RFC 1950).
std::string deflated(std::string_view bytes);

/// What the zlib stream at the start of `packed` holds. Nothing if it is damaged, is cut off or holds more
/// than `most_bytes`, at which unpacking stops.
std::optional<std::string> inflated(std::string_view packed, std::size_t most_bytes);

/// The CRC-32 of `bytes`.
std::uint32_t checksum(std::string_view bytes);

}  // namespace carom::io
