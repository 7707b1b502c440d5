#pragma once

#include <functional>
#include <string>

#include "core/label.hpp"
#include "io/source.hpp"

namespace carom::platform {

struct Clip {
    std::string path;  ///< Ends in .gif or .mp4, in any letter case.
    int width = 960;
    int height = 540;
    Language language = default_language;
    double from_seconds = 0.0;
    double most_seconds = 1e9;
};

/// Draws a replay with no display and has ffmpeg encode it. `progress` is told the share done, from 0 to 1.
/// A file already at the path is replaced only by a whole clip.
io::Result<void> export_clip(const io::Source& replay, const Clip& clip,
                             const std::function<void(double)>& progress,
                             const std::function<void(const io::Problem&)>& warn);

}  // namespace carom::platform
