#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "io/source.hpp"

namespace carom::io {

/// What a player has achieved besides records, as numbers that only rise. So nothing is ever counted twice,
/// and two copies merge without knowing what the numbers mean.
struct Progress {
    /// A name starts with that of its game and a slash.
    std::map<std::string, std::int64_t, std::less<>> counts;

    /// 0 if there is none of that name.
    std::int64_t count(std::string_view name) const;
    void raise(const std::string& name, std::int64_t least);
    void raise(const Progress& other);

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// The higher of each count. As none ever falls, it does not matter which copy changed it since `base`.
Progress merged(const Progress& base, const Progress& ours, Progress theirs);

Result<Progress> read_progress(const Source& source);
std::string write_progress(const Progress& progress);

}  // namespace carom::io
