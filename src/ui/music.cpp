#include "ui/music.hpp"

#include <map>

#include "io/embedded.hpp"
#include "ui/music_file.hpp"

namespace carom::ui {

const sound::Score* music_named(std::string_view name) {
    // Never destroyed, since the audio thread may still be playing while the program exits.
    static auto& scores = *new std::map<std::string_view, sound::Score>;
    if (const auto known = scores.find(name); known != scores.end()) return &known->second;
    const auto file = io::embedded_file("music/", name);
    if (!file) return nullptr;
    if (!scores.contains(file->stem())) {
        io::read_embedded_toml(
            *file, [&](const io::Field& root) { scores.emplace(file->stem(), read_score(root)); });
    }
    return &scores.at(file->stem());
}

}  // namespace carom::ui
