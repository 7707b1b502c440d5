#pragma once

#include <stdexcept>
#include <string>

#include "games/sandbox/format/collections.hpp"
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

inline Scene scene_in(const Collection& collection, std::size_t place) {
    return scene_from(collection.file(place));
}

/// Those of each version use, between them, every key that the format had when they were written.
inline io::Source corpus_scene(const std::string& name = "scene-v1.json") {
    return *io::read_file(CAROM_SOURCE_DIR "/tests/corpus/" + name);
}

}  // namespace carom::sandbox
