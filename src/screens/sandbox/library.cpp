#include "screens/sandbox/library.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "formats/embedded.hpp"
#include "formats/scene.hpp"
#include "formats/text.hpp"
#include "games/sandbox/view.hpp"
#include "play/file_names.hpp"
#include "play/trash.hpp"

namespace carom::screens::workshop {
namespace {

std::string stem_of(const std::string& path) {
    return std::filesystem::path(path).stem().string();
}

}  // namespace

formats::Result<Document> read_document(const formats::Source& source, Document::Kind kind) {
    constexpr formats::SceneLimits limits{std::size_t{16} << 20U, sandbox::max_bodies, sandbox::max_joints};
    return formats::read_scene(source, limits).map([&](sandbox::Scene scene) {
        if (scene.staging.title == Label{}) scene.staging.title.en = formats::file_stem(stem_of(source.name));
        return Document{std::move(scene), kind};
    });
}

formats::Result<Document> read_stored(const play::Store& store, const std::string& name) {
    const auto kind =
        name.starts_with(play::scene_drafts_folder) ? Document::Kind::draft : Document::Kind::saved;
    return store.fetch(name).and_then([&](const formats::Source& source) {
        auto document = read_document(source, kind);
        if (document) document->stored = {name, source.bytes};
        return document;
    });
}

std::vector<std::string> gallery_names() {
    std::vector<std::string> names;
    for (const formats::EmbeddedFile& file : formats::embedded_files(formats::scene_folder))
        names.emplace(file.stem() == opening_scene ? names.begin() : names.end(), file.stem());
    return names;
}

std::vector<std::string> draft_names(const play::Store& store) {
    std::vector<std::string> names = store.list(play::scene_drafts_folder);
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".json"); });
    std::ranges::reverse(names);
    return names;
}

void Draft::write(play::Store& store, std::string bytes) {
    if (name_.empty()) {
        const std::uint64_t newest = play::highest_number(draft_names(store), play::scene_drafts_folder);
        name_ = fmt::format("{}{}.json", play::scene_drafts_folder, play::unique_stem(newest + 1));
    }
    bytes_ = std::move(bytes);
    store.write(name_, bytes_);
    const formats::Source resumed = std::exchange(resumed_, {});
    if (!resumed.name.empty() && store.holds(resumed.name, resumed.bytes))
        play::discard(store, {resumed.name}, {}, play::TrashReason::replaced);
}

void Draft::write_if_gone(play::Store& store) const {
    if (!name_.empty() && store.is_free(name_)) store.write(name_, bytes_);
}

void Draft::retire(play::Store& store, const std::string& saved) {
    if (!resumed_.name.empty()) store.supersede(std::exchange(resumed_, {}), {saved});
    if (!name_.empty()) store.remove(std::exchange(name_, {}), {saved});
}

}  // namespace carom::screens::workshop
