#include "games/sandbox/screens/library.hpp"

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "games/sandbox/format/collections.hpp"
#include "games/sandbox/format/folders.hpp"
#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/rules/view.hpp"
#include "io/embedded.hpp"
#include "io/file_names.hpp"
#include "io/node.hpp"
#include "io/text.hpp"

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

Document blank_document(const std::string& title) {
    const sandbox::Scene opening = sandbox::read_scene(sandbox::gallery().file(0)).value();
    sandbox::Scene blank{{.title = {title}, .view = opening.presentation.view}, opening.world};
    std::ranges::copy_if(opening.parts.bodies, std::back_inserter(blank.parts.bodies),
                         [](const scene::SceneBody& body) { return body.look.locked; });
    return {std::move(blank), Document::Kind::blank};
}

bool is_gallery_hint(const Label& hint) {
    const std::string written = io::write_json(io::Node::of_text(hint.text));
    return !hint.translations.empty() &&
           std::ranges::any_of(io::embedded_files(sandbox::scene_folder), [&](const io::EmbeddedFile& file) {
               return file.bytes.find(written) != std::string_view::npos;
           });
}

std::vector<std::string> draft_names(const io::Store& store) {
    std::vector<std::string> names = store.list(sandbox::scene_drafts_folder);
    std::erase_if(names, [](const std::string& name) { return !name.ends_with(".json"); });
    std::ranges::reverse(names);
    return names;
}

std::string new_draft_name(const io::Store& store) {
    const std::uint64_t newest = io::highest_number(draft_names(store), sandbox::scene_drafts_folder);
    return fmt::format("{}{}.json", sandbox::scene_drafts_folder, io::unique_stem(newest + 1));
}

}  // namespace carom::ui::scene_editor
