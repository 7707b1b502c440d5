#include "io/embedded.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "io/field.hpp"

extern "C" {
/// Written by cmake/Embed.cmake. The last row has no name.
struct EmbeddedRow {
    const char* name;
    const char* bytes;
    unsigned size;
};
const EmbeddedRow* carom_embedded_rows();
}

namespace carom::io {

std::string_view EmbeddedFile::stem() const {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return name.substr(0, name.rfind('.'));
}

std::vector<EmbeddedFile> embedded_files(std::string_view prefix) {
    std::vector<EmbeddedFile> files;
    for (const EmbeddedRow* row = carom_embedded_rows(); row->name != nullptr; ++row) {
        const EmbeddedFile file{row->name, {row->bytes, row->size}};
        if (file.path.starts_with(prefix)) files.push_back(file);
    }
    return files;
}

std::optional<EmbeddedFile> embedded_file(std::string_view folder, std::string_view stem) {
    for (const EmbeddedFile& file : embedded_files(folder)) {
        if (same_word(file.stem(), stem)) return file;
    }
    return std::nullopt;
}

void read_embedded_toml(const EmbeddedFile& file, const std::function<void(const Field&)>& read) {
    const std::string name(file.path);
    const auto done = read_document(parse_toml(file.bytes, name), name, [&](const Field& root) {
        read(root);
        return true;
    });
    // Not in words, since this may be the file that holds them.
    if (!done) throw std::logic_error(fmt::format("{}:{}: cannot be read", name, done.error().line));
}

void read_embedded_toml(std::string_view prefix, const std::function<void(const Field&)>& read) {
    for (const EmbeddedFile& file : embedded_files(prefix)) read_embedded_toml(file, read);
}

}  // namespace carom::io
