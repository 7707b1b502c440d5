#include "io/run_info.hpp"

#include "io/archive.hpp"
#include "io/container.hpp"

namespace carom::io {

static void fields(Archive& archive, RunInfo& info) {
    constexpr double year_9999 = 2.5e11;
    fields(archive, info.course);
    archive("pack", info.pack);
    archive("started", info.started, Bounds{-year_9999, year_9999});
    archive("practice", info.practice);
    archive("score", info.score, bounds::large);
    archive("ticks", info.ticks, bounds::count);
    archive("outcome", info.outcome, Outcome::lost);
}

bool starts_as_replay(std::string_view bytes) {
    const std::optional<FileKind> kind = file_kind_of(bytes);
    return kind == FileKind::replay || kind == FileKind::brief;
}

Result<RunInfo> read_run_info(const Source& source) {
    return catch_problem(source, [&] {
        constexpr std::size_t most_bytes = 65536;
        const Container container = or_throw(read_container(source, 1));
        require(container.kind != FileKind::backup, message("stored.backup_not_run"));
        require(!container.records.empty(), message("stored.no_start"));
        RunInfo info;
        Archive(unpack_record(container.records.front(), Tag::info, most_bytes))("run", info);
        return info;
    });
}

std::string pack_run_info(const RunInfo& info) {
    Archive archive;
    archive.write("run", info);
    return pack_record(Tag::info, archive.bytes());
}

}  // namespace carom::io
