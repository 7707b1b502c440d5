#pragma once

#include <string_view>

#include "io/embedded.hpp"

namespace carom::ui {

/// The built-in font "regular", "bold" or "chinese". The last has only the characters that `data` uses.
inline std::string_view font_bytes(std::string_view name) {
    return io::embedded_file("fonts/", name).value().bytes;
}

}  // namespace carom::ui
