#include "io/progress.hpp"

#include <cstddef>
#include <limits>
#include <utility>

#include "io/field.hpp"

namespace carom::io {
namespace {

constexpr std::string_view progress_format = "carom-progress";
constexpr int progress_version = 1;

Progress progress_from(const Field& root) {
    root.version_of(progress_format, progress_version);
    Progress progress;
    for (const Field& count : root["counts"].members(std::numeric_limits<std::size_t>::max()))
        progress.raise(count.key(), count.count());
    return progress;
}

}  // namespace

std::int64_t Progress::count(std::string_view name) const {
    const auto found = counts.find(name);
    return found == counts.end() ? 0 : found->second;
}

void Progress::raise(const std::string& name, std::int64_t least) {
    if (least > count(name)) counts[name] = least;
}

void Progress::raise(const Progress& other) {
    for (const auto& [name, least] : other.counts) raise(name, least);
}

Progress merged(const Progress& /*base*/, const Progress& ours, Progress theirs) {
    theirs.raise(ours);
    return theirs;
}

Result<Progress> read_progress(const Source& source) {
    return read_document(parse_toml(source.bytes, source.name), source.name, progress_from);
}

std::string write_progress(const Progress& progress) {
    Node counts;
    for (const auto& [name, count] : progress.counts) counts.set(name, Node::of(count));
    return write_toml(Node::of_format(progress_format, progress_version).set("counts", std::move(counts)));
}

}  // namespace carom::io
