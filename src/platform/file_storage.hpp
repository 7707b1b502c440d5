#pragma once

#include <filesystem>

#include "io/storage.hpp"

namespace carom::platform {

/// Settings in one folder and all else in another. The folders are made when first written to.
class FileStorage final : public io::Storage {
public:
    /// $XDG_CONFIG_HOME/carom and $XDG_DATA_HOME/carom, or their defaults under the home folder.
    FileStorage();
    FileStorage(std::filesystem::path config, std::filesystem::path data)
        : config_(std::move(config)), data_(std::move(data)) {}

    std::string place_of(const std::string& name) const override;
    io::Result<std::optional<io::Source>> read(const std::string& name) override;
    io::Result<void> write(const std::string& name, std::string_view bytes) override;
    io::Result<void> remove(const std::string& name) override;
    std::vector<std::string> list(const std::string& folder) override;
    std::uint64_t size_of(const std::string& name) override;
    void transact(const Work& work, const Done& done) override;
    std::optional<std::uint64_t> free_bytes() override;

private:
    std::filesystem::path config_;
    std::filesystem::path data_;
};

}  // namespace carom::platform
