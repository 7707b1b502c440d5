#include "games/sandbox/screens/library.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "games/sandbox/format/folders.hpp"
#include "games/sandbox/format/gallery.hpp"
#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/rules/view.hpp"
#include "io/file_names.hpp"
#include "io/text.hpp"
#include "io/trash.hpp"

namespace carom::ui::scene_editor {
namespace {

std::string stem_of(const std::string& path) {
    return std::filesystem::path(path).stem().string();
}

}  // namespace

io::Result<Document> read_document(const io::Source& source, Document::Kind kind) {
    constexpr sandbox::SceneLimits limits{std::size_t{16} << 20U, sandbox::max_bodies, sandbox::max_joints};
    return sandbox::read_scene(source, limits).map([&](sandbox::Scene scene) {
        if (scene.presentation.title == Label{})
            scene.presentation.title.text = io::file_stem(stem_of(source.name));
        return Document{std::move(scene), kind};
    });
}

io::Result<Document> read_stored(const io::Store& store, const std::string& name) {
    const auto kind =
        name.starts_with(sandbox::scene_drafts_folder) ? Document::Kind::draft : Document::Kind::saved;
    return store.fetch(name).and_then([&](const io::Source& source) {
        auto document = read_document(source, kind);
        if (document) document->stored = {name, source.bytes};
        return document;
    });
}

std::vector<std::string> gallery_names() {
    return {sandbox::gallery_order.begin(), sandbox::gallery_order.end()};
}

std::vector<std::string> draft_names(const io::Store& store) {
    std::vector<std::string> names = store.list(sandbox::scene_drafts_folder);
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".json"); });
    std::ranges::reverse(names);
    return names;
}

void Draft::write(io::Store& store, std::string bytes) {
    if (name_.empty()) {
        const std::uint64_t newest = io::highest_number(draft_names(store), sandbox::scene_drafts_folder);
        name_ = fmt::format("{}{}.json", sandbox::scene_drafts_folder, io::unique_stem(newest + 1));
    }
    bytes_ = std::move(bytes);
    store.write(name_, bytes_);
    const io::Source resumed = std::exchange(resumed_, {});
    if (!resumed.name.empty() && store.holds(resumed.name, resumed.bytes))
        io::discard(store, {resumed.name}, {}, io::TrashReason::replaced);
}

void Draft::write_if_gone(io::Store& store) const {
    if (!name_.empty() && store.is_free(name_)) store.write(name_, bytes_);
}

void Draft::retire(io::Store& store, const std::string& saved) {
    if (!resumed_.name.empty()) store.supersede(std::exchange(resumed_, {}), {saved});
    if (!name_.empty()) store.remove(std::exchange(name_, {}), {saved});
}

}  // namespace carom::ui::scene_editor
