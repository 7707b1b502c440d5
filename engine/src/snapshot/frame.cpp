#include "snapshot/frame.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include <carom/hasher.hpp>

namespace carom::detail::snapshot {
namespace {

constexpr std::array<std::uint8_t, 7> signature{0x89, 'C', 'a', 'r', 'o', 'm', 'W'};
/// New columns need no new version. Only a change that an older reader would misread does.
constexpr std::uint8_t format_version = 1;
constexpr std::size_t head_size = signature.size() + 1;
constexpr std::size_t word_size = sizeof(std::uint64_t);

std::uint64_t word_at(const std::uint8_t* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, word_size);
    return word;
}

/// Eight hashes take the words in turn, since one alone would wait for each multiplication.
std::uint64_t checksum(Bytes bytes) {
    std::array<Hasher, 8> hashes;
    Hasher all;
    all.add(bytes.size());
    for (; bytes.size() >= hashes.size() * word_size; bytes = bytes.subspan(hashes.size() * word_size)) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < hashes.size(); ++i) hashes[i].add(word_at(&bytes[i * word_size]));
    }
    for (const Hasher& hash : hashes) all.add(hash.value());
    for (const std::uint8_t byte : bytes) all.add(byte);
    return all.value();
}

}  // namespace

void seal(std::span<std::uint8_t> bytes) {
    if (bytes.size() < word_size) return;
    const std::uint64_t sum = checksum(bytes.first(bytes.size() - word_size));
    std::memcpy(bytes.last(word_size).data(), &sum, word_size);
}

Writer::Writer(std::size_t expected_bytes) : output_(expected_bytes) {
    output_.one(signature);
    output_.one(format_version);
}

std::size_t Writer::begin_column(std::string_view name) {
    output_.one(static_cast<std::uint8_t>(name.size()));
    std::memcpy(output_.extend(name.size() + word_size), name.data(), name.size());
    return output_.bytes().size();
}

void Writer::end_column(std::size_t start) {
    const std::uint64_t size = output_.bytes().size() - start;
    std::memcpy(&output_.bytes()[start - word_size], &size, word_size);
}

std::vector<std::uint8_t> Writer::finish() {
    output_.extend(word_size);
    seal(output_.bytes());
    return std::move(output_.bytes());
}

Reader::Reader(Bytes bytes) : size_(bytes.size()) {
    const Bytes start = bytes.first(std::min(bytes.size(), signature.size()));
    require(!start.empty() && std::equal(start.begin(), start.end(), signature.begin()), "bytes",
            "are not a snapshot of a world");
    if (!require(bytes.size() >= head_size + word_size, "bytes", "are cut off")) return;
    const Bytes content = bytes.first(bytes.size() - word_size);
    require(checksum(content) == word_at(bytes.last(word_size).data()), "bytes", "are damaged or cut off");
    require(bytes[signature.size()] == format_version, "version", "is not one that this release can read");

    Input input{content.subspan(head_size)};
    while (sound() && !input.at_end()) {
        std::uint8_t name_size = 0;
        std::uint64_t size = 0;
        input.one(name_size);
        const Bytes name = input.take(name_size);
        input.one(size);
        columns_.push_back({{reinterpret_cast<const char*>(name.data()), name.size()}, input.take(size)});
        require(input.sound(), "bytes", "end within a column");
    }
}

std::optional<Bytes> Reader::find(std::string_view name) {
    for (std::size_t tried = 0; sound() && tried < columns_.size(); ++tried) {
        const Column& column = columns_[next_];
        if (++next_ == columns_.size()) next_ = 0;
        if (column.name == name) return column.bytes;
    }
    return {};
}

void Reader::refuse(std::string_view field, const char* cause) {
    if (!error_) error_ = Error{std::string(field), cause};
}

bool Reader::require(const Status& status, const char* table, std::size_t row) {
    if (!status && !error_) {
        error_ = status.error();
        error_->field = std::string(table) + '[' + std::to_string(row) + "]." + error_->field;
    }
    return sound();
}

}  // namespace carom::detail::snapshot
