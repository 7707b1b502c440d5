#include "io/link.hpp"

#include <cstdint>

#include "io/deflate.hpp"

namespace carom::io {
namespace {

constexpr std::string_view link_mark = "#carom";
constexpr char link_version = '1';
constexpr std::size_t link_head_letters = link_mark.size() + 2;
constexpr std::size_t max_linked_bytes = std::size_t{4} << 20U;
/// Base64 for addresses (RFC 4648, section 5), without padding.
constexpr std::string_view link_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// From the link's '#' on, without the breaks and quotation marks that mail adds. Empty if there is none.
std::string link_fragment(std::string_view text) {
    for (std::size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
        std::string fragment = "#";
        for (const char letter : text.substr(at + 1)) {
            if (std::string_view(" \t\r\n>").find(letter) != std::string_view::npos) continue;
            if (link_alphabet.find(letter) == std::string_view::npos || fragment.size() == max_link_letters)
                break;
            fragment += letter;
        }
        if (fragment.size() < link_head_letters || !fragment.starts_with(link_mark)) continue;
        const char version = fragment[link_mark.size()];
        if ('1' <= version && version <= '9' && fragment[link_mark.size() + 1] == '-') return fragment;
    }
    return {};
}

}  // namespace

std::optional<std::string> write_link(std::string_view bytes) {
    if (bytes.size() > max_linked_bytes) return std::nullopt;
    std::string link = std::string(link_mark) + link_version + '-';
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char byte : deflated(bytes)) {
        bits = bits << 8U | static_cast<std::uint8_t>(byte);
        for (held += 8; held >= 6; held -= 6) link += link_alphabet[bits >> (held - 6) & 63U];
    }
    if (held > 0) link += link_alphabet[bits << (6 - held) & 63U];
    if (link.size() > max_link_letters) return std::nullopt;
    return link;
}

bool holds_link(std::string_view text) {
    return !link_fragment(text).empty();
}

Result<Source> read_link(std::string_view text) {
    const std::string name(linked_name);
    const std::string fragment = link_fragment(text);
    if (fragment.empty()) return tl::unexpected(Problem{name, 0, message("link.not_ours")});
    if (fragment[link_mark.size()] != link_version)
        return tl::unexpected(Problem{name, 0, message("link.too_new"), true});
    std::string packed;
    std::uint32_t bits = 0;
    unsigned held = 0;
    // Words that follow the link are decoded too, harmlessly: a zlib stream marks its own end.
    for (const char letter : std::string_view(fragment).substr(link_head_letters)) {
        bits = bits << 6U | static_cast<std::uint32_t>(link_alphabet.find(letter));
        for (held += 6; held >= 8; held -= 8) packed += static_cast<char>(bits >> (held - 8));
    }
    std::optional<std::string> bytes = inflated(packed, max_linked_bytes);
    if (!bytes) return tl::unexpected(Problem{name, 0, message("link.damaged")});
    return Source{name, std::move(*bytes)};
}

}  // namespace carom::io
