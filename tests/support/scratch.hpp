#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

#include "io/source.hpp"

namespace carom::testing {

/// A file's bytes, or nothing if it cannot be read.
inline std::string contents(const std::string& path) {
    return io::read_file(path).value_or(io::Source{}).bytes;
}

/// A new folder that is deleted with the object.
class Scratch {
public:
    Scratch() : folder_((std::filesystem::temp_directory_path() / "carom-test-XXXXXX").string()) {
        if (mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }

    std::string operator/(const std::string& name) const { return folder_ + "/" + name; }

    /// Returns the file's path.
    std::string put(const std::string& name, const std::string& bytes) const {
        std::filesystem::create_directories(std::filesystem::path(*this / name).parent_path());
        std::ofstream(*this / name, std::ios::binary) << bytes;
        return *this / name;
    }

private:
    std::string folder_;
};

}  // namespace carom::testing
