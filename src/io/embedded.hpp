#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace carom::io {

class Field;

/// A file of the `data` folder, compiled into the program.
struct EmbeddedFile {
    std::string_view path;  ///< Within `data`, as "lang/en.toml".
    std::string_view bytes;

    /// The name without folder or ending, as "en".
    std::string_view stem() const;
};

/// The files whose path starts with `prefix`, in alphabetical order.
std::vector<EmbeddedFile> embedded_files(std::string_view prefix);

/// The file of `folder` (as "lang/") with the given stem, in any letter case.
std::optional<EmbeddedFile> embedded_file(std::string_view folder, std::string_view stem);

/// Calls `read` on a TOML file, or on each whose path starts with `prefix`. A fault is our own bug, and
/// throws.
void read_embedded_toml(const EmbeddedFile& file, const std::function<void(const Field&)>& read);
void read_embedded_toml(std::string_view prefix, const std::function<void(const Field&)>& read);

}  // namespace carom::io
