#include "io/deflate.hpp"

#include <array>
#include <new>

#include <zlib.h>

namespace carom::io {
namespace {

const Bytef* zlib_bytes(std::string_view bytes) {
    return reinterpret_cast<const Bytef*>(bytes.data());
}

}  // namespace

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, zlib_bytes(bytes), bytes.size()) != Z_OK)
        throw std::bad_alloc();
    return packed.substr(0, size);
}

std::optional<std::string> inflated(std::string_view packed, std::size_t most_bytes) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
    stream.next_in = const_cast<Bytef*>(zlib_bytes(packed));
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string bytes;
    std::array<char, 16384> piece{};
    int status = Z_OK;
    while (status == Z_OK && bytes.size() <= most_bytes) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(piece.data(), piece.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    if (status != Z_STREAM_END || bytes.size() > most_bytes) return std::nullopt;
    return bytes;
}

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32(0, zlib_bytes(bytes), static_cast<uInt>(bytes.size())));
}

}  // namespace carom::io
