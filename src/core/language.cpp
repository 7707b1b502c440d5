#include "core/language.hpp"

#include <cstddef>

namespace carom {

std::optional<Language> language_code(std::string_view text) {
    constexpr std::size_t most_bytes = 35;
    if (text.size() > most_bytes) return std::nullopt;
    Language code;
    for (std::size_t start = 0; start <= text.size(); start = code.size() + 1) {
        const std::string_view part = text.substr(start, text.find_first_of("-_", start) - start);
        const bool first = start == 0;
        if (part.size() < 2 || part.size() > (first ? 3U : 8U)) return std::nullopt;
        if (!first) code += '-';
        for (std::size_t i = 0; i < part.size(); ++i) {
            const auto lower = static_cast<char>(part[i] | ('a' - 'A'));
            const bool is_letter = 'a' <= lower && lower <= 'z';
            if (!is_letter && (first || part[i] < '0' || part[i] > '9')) return std::nullopt;
            // A region is written as "BR", and a script as "Hant".
            const bool capital = is_letter && !first && (part.size() == 2 || (part.size() == 4 && i == 0));
            code += capital ? static_cast<char>(lower - ('a' - 'A')) : lower;
        }
    }
    return code;
}

std::string_view broader_language(std::string_view code) {
    const std::size_t dash = code.rfind('-');
    return dash == std::string_view::npos ? std::string_view() : code.substr(0, dash);
}

}  // namespace carom
