#include "io/container.hpp"

#include <cstdint>

#include "io/deflate.hpp"

namespace carom::io {
namespace {

/// The first byte keeps it from passing for text.
constexpr std::string_view container_mark = "\211Carom";
constexpr std::size_t word_bytes = 4;
constexpr std::size_t container_head_bytes = container_mark.size() + 2 + word_bytes;
constexpr std::size_t record_head_bytes = 1 + word_bytes;

constexpr char newest_version_of(FileKind kind) {
    return kind == FileKind::brief ? 2 : 1;
}

std::string word_bytes_of(std::size_t word) {
    std::string bytes;
    for (unsigned shift = 0; shift < 8 * word_bytes; shift += 8) bytes += static_cast<char>(word >> shift);
    return bytes;
}

std::uint32_t word_at(std::string_view bytes, std::size_t at) {
    std::uint32_t word = 0;
    for (std::size_t i = word_bytes; i-- > 0;) word = word << 8U | static_cast<std::uint8_t>(bytes[at + i]);
    return word;
}

std::string sealed(const std::string& bytes) {
    return bytes + word_bytes_of(checksum(bytes));
}

bool is_sealed(std::string_view bytes) {
    const std::size_t size = bytes.size() - word_bytes;
    return checksum(bytes.substr(0, size)) == word_at(bytes, size);
}

/// Empty if it is cut off or damaged.
std::string_view first_record_in(std::string_view bytes) {
    constexpr std::size_t frame = record_head_bytes + word_bytes;
    if (bytes.size() < frame || word_at(bytes, 1) > bytes.size() - frame) return {};
    const std::string_view record = bytes.substr(0, frame + word_at(bytes, 1));
    return is_sealed(record) ? record : std::string_view();
}

}  // namespace

void require(bool holds, const Message& cause) {
    if (!holds) throw Problem{.cause = cause};
}

std::string container_head(FileKind kind) {
    return sealed(std::string(container_mark) + static_cast<char>(kind) + newest_version_of(kind));
}

std::optional<FileKind> file_kind_of(std::string_view bytes) {
    if (bytes.size() <= container_mark.size() || !bytes.starts_with(container_mark)) return std::nullopt;
    return static_cast<FileKind>(bytes[container_mark.size()]);
}

Result<Container> read_container(const Source& source, std::size_t most_records) {
    return catch_problem(source, [&] {
        std::string_view rest = source.bytes;
        const std::optional<FileKind> kind = file_kind_of(rest);
        require(kind.has_value(), message("stored.not_ours"));
        if (const auto size = check_size(source, max_file_bytes); !size) throw Problem(size.error());
        require(rest.size() >= container_head_bytes && is_sealed(rest.substr(0, container_head_bytes)),
                message("stored.no_head"));
        if (const auto version = static_cast<unsigned char>(rest[container_mark.size() + 1]);
            version < 1 || version > newest_version_of(*kind))
            throw Problem{.cause = message("stored.too_new"), .too_new = true};
        rest.remove_prefix(container_head_bytes);

        Container container{.kind = *kind};
        while (container.records.size() < most_records) {
            const std::string_view record = first_record_in(rest);
            if (record.empty()) break;
            container.records.push_back(record);
            rest.remove_prefix(record.size());
        }
        container.whole = rest.empty();
        return container;
    });
}

std::string pack_record(Tag tag, std::string_view content) {
    const std::string packed = deflated(content);
    return sealed(static_cast<char>(tag) + word_bytes_of(packed.size()) + packed);
}

Tag tag_of(std::string_view record) {
    return static_cast<Tag>(record.front());
}

std::string unpack_record(std::string_view record, Tag tag, std::size_t most_bytes) {
    require(tag_of(record) == tag, message("stored.out_of_order"));
    std::optional<std::string> content =
        inflated(record.substr(record_head_bytes, word_at(record, 1)), most_bytes);
    require(content.has_value(), message("stored.cannot_unpack"));
    return std::move(*content);
}

}  // namespace carom::io
