#pragma once

/// Values as TOML spells them, for writers that lay out their own lines.

#include <string>
#include <string_view>

#include "core/label.hpp"

namespace carom::io {

std::string toml_of(std::string_view text);
std::string toml_of(const Label& label);

}  // namespace carom::io
