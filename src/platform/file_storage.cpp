#include "platform/file_storage.hpp"

#include <algorithm>
#include <cstdlib>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "io/file_names.hpp"

namespace carom::platform {
namespace {

namespace fs = std::filesystem;

fs::path xdg_folder(const char* variable, const char* under_home) {
    // The specification says to ignore a value that is empty or relative.
    const char* given = std::getenv(variable);
    if (given != nullptr && fs::path(given).is_absolute()) return fs::path(given) / "carom";
    if (const char* home = std::getenv("HOME")) return fs::path(home) / under_home / "carom";
    return fs::path(under_home) / "carom";
}

}  // namespace

FileStorage::FileStorage()
    : FileStorage(xdg_folder("XDG_CONFIG_HOME", ".config"), xdg_folder("XDG_DATA_HOME", ".local/share")) {}

std::string FileStorage::place_of(const std::string& name) const {
    return ((name.starts_with(io::settings_name) ? config_ : data_) / name).string();
}

io::Result<std::optional<io::Source>> FileStorage::read(const std::string& name) {
    std::error_code error;
    if (fs::status(place_of(name), error).type() == fs::file_type::not_found) return std::nullopt;
    return io::read_file(place_of(name));
}

io::Result<void> FileStorage::write(const std::string& name, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(fs::path(place_of(name)).parent_path(), error);
    if (error) return tl::unexpected(io::system_problem(place_of(name), error.value()));
    return io::write_file(place_of(name), bytes);
}

io::Result<void> FileStorage::remove(const std::string& name) {
    std::error_code error;
    fs::remove(place_of(name), error);
    if (error) return tl::unexpected(io::system_problem(place_of(name), error.value()));
    return {};
}

std::vector<std::string> FileStorage::list(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(data_ / folder, error)) {
        const std::string name = entry.path().filename().string();
        if (entry.is_regular_file(error) && !name.starts_with('.')) names.push_back(folder + name);
    }
    std::ranges::sort(names);
    return names;
}

std::uint64_t FileStorage::size_of(const std::string& name) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(place_of(name), error);
    return error ? 0 : size;
}

std::optional<std::uint64_t> FileStorage::free_bytes() {
    std::error_code error;
    const fs::space_info space = fs::space(data_, error);
    return error ? std::nullopt : std::optional(space.available);
}

void FileStorage::transact(const Work& work, const Done& done) {
    // The system drops this lock when its holder dies, so a crash leaves none behind.
    std::error_code error;
    fs::create_directories(data_, error);
    const int folder = ::open(data_.c_str(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) ::flock(folder, LOCK_EX);
    const io::Result<void> result = work();
    if (folder >= 0) ::close(folder);
    done(result);
}

}  // namespace carom::platform
