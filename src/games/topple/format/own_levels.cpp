#include "games/topple/format/own_levels.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "games/topple/format/level_file.hpp"
#include "io/field.hpp"
#include "io/file_names.hpp"
#include "io/link.hpp"
#include "io/text.hpp"

namespace carom::topple {
namespace {

std::string stem_of_file(const std::string& name) {
    return std::filesystem::path(name).stem().string();
}

std::vector<std::string> level_files_in(const io::Store& store, const char* folder) {
    std::vector<std::string> names = store.list(folder);
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".toml"); });
    return names;
}

/// A draft's stem is a serial, which the stem of a saved level and a dot may precede.
std::string serial_of_draft(const std::string& name) {
    const std::string stem = stem_of_file(name);
    return stem.substr(stem.rfind('.') + 1);
}

}  // namespace

io::Result<LevelDocument> read_level_document(const io::Source& source) {
    return read_level(source).map([&](Level level) {
        if (level.title == Label{})
            level.title.text = io::file_stem(source.name == io::linked_name ? "" : stem_of_file(source.name));
        return LevelDocument{std::move(level)};
    });
}

io::Result<LevelDocument> read_own_level(const io::Store& store, const std::string& name) {
    using enum LevelDocument::Kind;
    return store.fetch(name).and_then([&](const io::Source& source) {
        return read_level_document(source).map([&](LevelDocument read) {
            return LevelDocument{std::move(read.level),
                                 name.starts_with(level_drafts_folder) ? draft : saved,
                                 {name, source.bytes}};
        });
    });
}

std::vector<std::string> own_level_names(const io::Store& store) {
    std::vector<std::string> names = level_files_in(store, level_drafts_folder);
    std::ranges::sort(names, std::greater{}, serial_of_draft);
    for (std::string& name : level_files_in(store, own_levels_folder)) names.push_back(std::move(name));
    return names;
}

std::string free_level_name(const io::Store& store, const std::string& title) {
    const std::vector<std::string> taken = store.list(own_levels_folder);
    const std::string wanted = fmt::format("{}{}.toml", own_levels_folder, io::file_stem(title));
    for (int number = 1;; ++number) {
        std::string name = io::numbered_name(wanted, number);
        if (std::ranges::none_of(taken, [&](const std::string& other) { return io::same_word(other, name); }))
            return name;
    }
}

std::string new_level_draft_name(const io::Store& store, const std::string& saved_as) {
    std::vector<std::string> serials = level_files_in(store, level_drafts_folder);
    std::ranges::transform(serials, serials.begin(), serial_of_draft);
    return fmt::format("{}{}{}.toml", level_drafts_folder,
                       saved_as.empty() ? "" : stem_of_file(saved_as) + ".",
                       io::unique_stem(io::highest_number(serials, "") + 1));
}

std::string saved_name_of(const io::Store& store, const LevelDocument& document) {
    if (document.kind != LevelDocument::Kind::draft) return document.stored.name;
    const std::string stem = stem_of_file(document.stored.name);
    const std::size_t dot = stem.rfind('.');
    if (dot == std::string::npos) return "";
    const std::string name = fmt::format("{}{}.toml", own_levels_folder, stem.substr(0, dot));
    return store.is_free(name) ? "" : name;
}

}  // namespace carom::topple
