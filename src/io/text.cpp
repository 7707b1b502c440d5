#include "io/text.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

namespace carom::io {

std::vector<std::string_view> lines_of(std::string_view text) {
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    // A lone CR ends a line only in a text with no LF. Elsewhere it is what converting twice leaves behind.
    const char ending = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find(ending));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        while (line.ends_with('\r')) line.remove_suffix(1);
        lines.push_back(line);
    }
    return lines;
}

std::string_view without_margins(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

int line_at(std::string_view text, std::size_t place) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, place), '\n'));
}

Result<void> check_utf8(std::string_view text, const std::string& file) {
    // UTF-16 is full of zero bytes, which are UTF-8 but never text.
    const std::size_t sound = std::min(first_letters(text, text.size()).size(), text.find('\0'));
    // A file that is cut off within a letter is left to its parser, which says so.
    const std::string_view rest = text.substr(sound);
    if (rest.size() < 4 && std::ranges::all_of(rest, [](unsigned char byte) { return byte >= 0x80; }))
        return {};
    return tl::unexpected(Problem{file, line_at(text, sound), message("file.not_utf8")});
}

std::string_view first_letters(std::string_view text, std::size_t most_bytes) {
    text = text.substr(0, most_bytes);
    return {text.begin(), utf8::find_invalid(text.begin(), text.end())};
}

std::string file_stem(std::string_view title) {
    constexpr std::size_t most_bytes = 120;
    const auto is_barred = [](char letter) {
        return static_cast<unsigned char>(letter) < ' ' ||
               std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos;
    };
    std::string stem(first_letters(title, most_bytes));
    std::ranges::replace_if(stem, is_barred, '-');
    stem.erase(0, stem.find_first_not_of(". -"));
    stem.erase(stem.find_last_not_of(". -") + 1);
    return stem.empty() ? "untitled" : stem;
}

std::string numbered_name(const std::string& name, int number) {
    if (number == 1) return name;
    const std::string ending = std::filesystem::path(name).extension().string();
    return fmt::format("{}-{}{}", name.substr(0, name.size() - ending.size()), number, ending);
}

}  // namespace carom::io
