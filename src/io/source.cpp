#include "io/source.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/embedded.hpp"

namespace carom::io {
namespace {

namespace fs = std::filesystem;

// Each of these returns the system's error number, or 0.

int write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return errno;
        bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
    }
    return 0;
}

/// Some file systems, and all pipes, have nothing to synchronise and say so with EINVAL.
int synchronise(int file) {
    return ::fsync(file) == 0 || errno == EINVAL ? 0 : errno;
}

int close_after(int file, int error) {
    return ::close(file) != 0 && error == 0 ? errno : error;
}

int write_in_place(const fs::path& path, std::string_view bytes) {
    const int file = ::open(path.c_str(), O_WRONLY | O_CLOEXEC);
    return file < 0 ? errno : close_after(file, write_all(file, bytes));
}

/// Writes the file that is to take the place of `target`, with that one's owner and permissions.
int write_successor(const fs::path& path, const fs::path& target, std::string_view bytes) {
    struct stat old = {};
    const bool replaces = ::stat(target.c_str(), &old) == 0;
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
    if (file < 0) return errno;
    if (replaces) {
        // Only root may give a file away, and FAT has no permissions: neither is a reason to save nothing.
        [[maybe_unused]] const bool owned = ::fchown(file, old.st_uid, old.st_gid) == 0 ||
                                            ::fchown(file, static_cast<uid_t>(-1), old.st_gid) == 0;
        ::fchmod(file, old.st_mode & 0777U);
    }
    const int error = write_all(file, bytes);
    // A disk reports many of its faults only here. Renaming regardless would put an empty file in place.
    return close_after(file, error != 0 ? error : synchronise(file));
}

/// Where a chain of links ends, whether or not a file is there yet.
fs::path link_target(fs::path path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    return path;
}

int write_and_rename(const fs::path& target, std::string_view bytes) {
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    const fs::path successor = folder / fmt::format(".carom-{:08x}.part", std::random_device{}());
    int error = write_successor(successor, target, bytes);
    if (error == 0 && std::rename(successor.c_str(), target.c_str()) != 0) error = errno;
    if (error != 0) {
        ::unlink(successor.c_str());
        return error;
    }
    // The new name must outlast a power cut before the caller removes anything that it supersedes.
    const int names = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    return names < 0 ? 0 : close_after(names, synchronise(names));
}

Message system_cause(int error) {
    switch (error) {
        case ENOENT: return message("system.missing");
        case EACCES:
        case EPERM: return message("system.denied");
        case ENOSPC: return message("system.full");
        case EDQUOT: return message("system.quota");
        case EIO: return message("system.fault");
        case EROFS: return message("system.read_only");
        case EISDIR: return message("system.folder");
        case ENOTDIR: return message("system.no_folder");
        case EEXIST: return message("system.exists");
        case ENAMETOOLONG: return message("system.long_name");
        case ELOOP: return message("system.link_loop");
        case EFBIG: return message("system.too_large");
        case EMFILE:
        case ENFILE: return message("system.too_many_open");
        case ENOMEM: return message("system.no_memory");
        case EBUSY:
        case ETXTBSY: return message("system.busy");
        case EPIPE: return message("system.broken_pipe");
        default: return message("system.other", error);
    }
}

}  // namespace

Result<void> check_size(const Source& source, std::size_t most_bytes) {
    if (source.bytes.size() <= most_bytes) return {};
    return tl::unexpected(Problem{source.name, 0, message("file.too_large", most_bytes >> 20U)});
}

Problem system_problem(const std::string& path, int error) {
    return {.file = path, .cause = system_cause(error), .no_room = error == ENOSPC || error == EDQUOT};
}

Result<Source> read_file(const std::string& path) {
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) return tl::unexpected(system_problem(path, errno));
    // Read in pieces, since a pipe has no size to ask for and may have no end.
    Source source{path, ""};
    std::array<char, 16384> piece{};
    while (source.bytes.size() <= max_file_bytes && std::feof(file) == 0 && std::ferror(file) == 0) {
        source.bytes.append(piece.data(), std::fread(piece.data(), 1, piece.size(), file));
    }
    const int error = std::ferror(file) != 0 ? errno : 0;
    std::fclose(file);
    if (error != 0) return tl::unexpected(system_problem(path, error));
    return check_size(source, max_file_bytes).map([&] { return std::move(source); });
}

Result<void> write_file(const std::string& path, std::string_view bytes) {
    std::error_code ignored;
    // A pipe or a device such as /dev/stdout must be written to, not replaced.
    const int error = fs::is_other(fs::status(path, ignored)) ? write_in_place(path, bytes)
                                                              : write_and_rename(link_target(path), bytes);
    if (error == 0) return {};
    return tl::unexpected(system_problem(path, error));
}

Result<Source> built_in_or_file(std::string_view folder, const std::string& name_or_path) {
    if (const auto file = embedded_file(folder, name_or_path)) {
        return Source{std::string(file->stem()), std::string(file->bytes)};
    }
    Result<Source> source = read_file(name_or_path);
    if (!source && name_or_path.find_first_of("./") == std::string::npos) {
        std::vector<std::string_view> stems;
        for (const EmbeddedFile& file : embedded_files(folder)) stems.push_back(file.stem());
        source.error().cause =
            message("file.not_built_in", source.error().cause, fmt::to_string(fmt::join(stems, " ")));
    }
    return source;
}

}  // namespace carom::io
