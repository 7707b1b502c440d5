#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/source.hpp"

namespace carom::io {

/// What messages call the file in a link.
inline constexpr std::string_view linked_name = "link";

/// Chat programs and browsers pass on an address of this many characters.
inline constexpr std::size_t max_link_letters = 16000;

/// A file's bytes, compressed, as an address's fragment with its '#'. Empty if that would be too long.
std::optional<std::string> write_link(std::string_view bytes);

/// Whether pasted text has the fragment of one of our links in it.
bool holds_link(std::string_view text);
/// The file in a link: a whole address or the fragment alone, even if mail has broken it into lines.
Result<Source> read_link(std::string_view text);

}  // namespace carom::io
