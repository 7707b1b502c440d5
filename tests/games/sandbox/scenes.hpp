#pragma once

#include <stdexcept>
#include <string>

#include "games/sandbox/format/scene_file.hpp"

namespace carom::sandbox {

inline Scene scene_from(const io::Result<io::Source>& source) {
    const auto scene = source.and_then([](const io::Source& read) { return read_scene(read); });
    if (!scene) throw std::runtime_error(scene.error().message());
    return *scene;
}

inline Scene gallery_scene(const std::string& name) {
    return scene_from(io::built_in_or_file(scene_folder, name));
}

/// Each of these files uses every key that the format had when it was written.
inline io::Source corpus_scene(const std::string& name = "scene-v1.json") {
    return *io::read_file(CAROM_SOURCE_DIR "/tests/corpus/" + name);
}

}  // namespace carom::sandbox
