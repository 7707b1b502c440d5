#pragma once

#include <functional>
#include <string>

#include "formats/source.hpp"
#include "games/common/label.hpp"

namespace carom::platform {

struct Clip {
    std::string path;  ///< Ends in .gif or .mp4, in any letter case.
    int width = 960;
    int height = 540;
    Language language = Language::en;
    double from_seconds = 0.0;
    double most_seconds = 1e9;
};

/// Draws a replay with no display and has ffmpeg encode it. `progress` is told the share done, from 0 to 1.
/// A file already at the path is replaced only by a whole clip.
formats::Result<void> export_clip(const formats::Source& replay, const Clip& clip,
                                  const std::function<void(double)>& progress,
                                  const std::function<void(const formats::Problem&)>& warn);

}  // namespace carom::platform
