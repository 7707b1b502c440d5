#include "io/toml_text.hpp"

#include <fmt/format.h>

namespace carom::io {

std::string toml_of(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') quoted += '\\';
        quoted += code < 0x20 || code == 0x7f ? fmt::format("\\u{:04X}", code) : std::string(1, letter);
    }
    return quoted + '"';
}

std::string toml_of(const Label& label) {
    if (label.translations.empty()) return toml_of(label.text);
    std::string table = fmt::format("{{ {} = {}", default_language, toml_of(label.text));
    for (const auto& [language, text] : label.translations)
        table += fmt::format(", {} = {}", language, toml_of(text));
    return table + " }";
}

}  // namespace carom::io
