#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/source.hpp"

namespace carom::io {

/// What messages call the file in a link.
inline constexpr std::string_view linked_name = "link";

/// Browsers and mail pass on an address of this many characters.
inline constexpr std::size_t max_link_letters = 16000;
/// Chat programs cut one of this many.
inline constexpr std::size_t chat_link_letters = 2000;

/// How many bytes are sure to give a fragment of fewer than `letters`, however badly they compress.
constexpr std::size_t bytes_for_link(std::size_t letters) {
    constexpr std::size_t overhead = 24;
    return letters * 3 / 4 - overhead;
}

/// A file's bytes, compressed, as an address's fragment with its '#'. Empty if that would be too long.
std::optional<std::string> write_link(std::string_view bytes);

/// Whether pasted text has the fragment of one of our links in it.
bool holds_link(std::string_view text);
/// The file in a link: a whole address or the fragment alone, even if mail has broken it into lines.
Result<Source> read_link(std::string_view text);

}  // namespace carom::io
