#include "shell/game_entry.hpp"

#include <algorithm>
#include <cctype>

namespace carom::ui {

bool mentions_format(const io::Source& source, std::string_view format) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return !std::ranges::search(source.bytes, format, {}, lower).empty();
}

}  // namespace carom::ui
