#pragma once

#include <string>
#include <string_view>

#include "core/launch.hpp"
#include "io/source.hpp"

namespace carom::io {

/// A file that only names something built in, for a link that could not hold the thing itself.
inline constexpr std::string_view shortcut_format = "carom-shortcut";

/// Of the launch's game and pack.
std::string write_shortcut(const Launch& launch);
/// It refuses a pack that is not built in, so that no link can make Carom open a file.
Result<Launch> read_shortcut(const Source& source);

}  // namespace carom::io
