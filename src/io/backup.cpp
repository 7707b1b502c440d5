#include "io/backup.hpp"

#include <algorithm>

#include "io/container.hpp"

namespace carom::io {
namespace {

constexpr std::size_t max_backup_files = 20'000;
constexpr std::size_t max_unpacked_backup = std::size_t{256} << 20U;

}  // namespace

bool starts_as_backup(std::string_view bytes) {
    return file_kind_of(bytes) == FileKind::backup;
}

Result<Backup> read_backup(const Source& source) {
    return catch_problem(source, [&] {
        require(starts_as_backup(source.bytes), message("backup.not_one"));
        const Container container = or_throw(read_container(source));
        Backup backup{.whole = !container.records.empty() && tag_of(container.records.back()) == Tag::end};
        std::size_t room = max_unpacked_backup;
        for (const std::string_view record : container.records) {
            if (tag_of(record) != Tag::file) continue;
            const std::string content = unpack_record(record, Tag::file, std::min(room, max_file_bytes));
            room -= content.size();
            const std::size_t name_end = content.find('\0');
            require(name_end != std::string::npos, message("stored.malformed"));
            require(backup.files.size() < max_backup_files, message("backup.too_many"));
            backup.files.push_back({content.substr(0, name_end), content.substr(name_end + 1)});
        }
        return backup;
    });
}

Result<std::string> write_backup(const std::vector<Source>& files) {
    std::string backup = container_head(FileKind::backup);
    std::size_t unpacked = 0;
    std::size_t largest = 0;
    for (const Source& file : files) {
        const std::string content = file.name + '\0' + file.bytes;
        unpacked += content.size();
        largest = std::max(largest, content.size());
        backup += pack_record(Tag::file, content);
    }
    backup += pack_record(Tag::end, "");
    if (std::max(backup.size(), largest) > max_file_bytes || unpacked > max_unpacked_backup ||
        files.size() > max_backup_files)
        return tl::unexpected(Problem{.cause = message("backup.too_large")});
    return backup;
}

}  // namespace carom::io
