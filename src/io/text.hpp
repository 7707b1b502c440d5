#pragma once

/// Users' own text, which is UTF-8.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"

namespace carom::io {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// The lines of a text, without a byte-order mark and without their endings, which may be LF, CRLF or CR.
std::vector<std::string_view> lines_of(std::string_view text);

/// `text` without the spaces and tabs at its ends.
std::string_view without_margins(std::string_view text);

/// The line, from 1, on which the byte at `place` stands.
int line_at(std::string_view text, std::size_t place);

/// Refuses a file in any other encoding, naming the line where that first shows.
Result<void> check_utf8(std::string_view text, const std::string& file);

/// The whole letters that fit in `most_bytes`, up to the first byte that is not UTF-8.
std::string_view first_letters(std::string_view text, std::size_t most_bytes);

/// A title as the stem of a file's name that every system accepts; "untitled" if nothing is left of it.
std::string file_stem(std::string_view title);

/// A search for a free name gives up at this number.
inline constexpr int most_namesakes = 10'000;

/// "folder/name.ext" for 1, then "folder/name-2.ext" and so on.
std::string numbered_name(const std::string& name, int number);

}  // namespace carom::io
