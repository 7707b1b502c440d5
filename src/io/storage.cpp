#include "io/storage.hpp"

#include "io/file_names.hpp"

namespace carom::io {

Result<std::optional<Source>> MemoryStorage::read(const std::string& name) {
    const auto file = files_.find(name);
    if (file == files_.end()) return std::nullopt;
    return Source{name, file->second};
}

Result<void> MemoryStorage::write(const std::string& name, std::string_view bytes) {
    files_[name] = bytes;
    return {};
}

Result<void> MemoryStorage::remove(const std::string& name) {
    files_.erase(name);
    return {};
}

std::vector<std::string> MemoryStorage::list(const std::string& folder) {
    std::vector<std::string> names;
    for (const auto& [name, bytes] : files_) {
        if (folder_of(name) == folder) names.push_back(name);
    }
    return names;
}

std::uint64_t MemoryStorage::size_of(const std::string& name) {
    const auto file = files_.find(name);
    return file == files_.end() ? 0 : file->second.size();
}

}  // namespace carom::io
