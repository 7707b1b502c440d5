#include "games/sandbox/format/folders.hpp"
#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/screens/gallery_screen.hpp"
#include "games/sandbox/screens/help.hpp"
#include "games/sandbox/screens/requests.hpp"
#include "games/sandbox/screens/sandbox_screen.hpp"
#include "games/sandbox/screens/save_screen.hpp"
#include "io/field.hpp"
#include "shell/game_entry.hpp"

namespace carom::ui {
namespace {

using scene_editor::Document;

/// With no scene named, a player's newest unsaved work comes back.
io::Result<Document> document_to_start(Context& context, const Launch& launch) {
    std::string name = launch.pack.empty() ? std::string(scene_editor::opening_scene) : launch.pack;
    if (launch.level > 0) {
        const std::vector<std::string> names =
            launch.pack.empty() ? scene_editor::gallery_names() : std::vector{name};
        if (launch.level > std::ssize(names))
            return tl::unexpected(io::Problem{launch.pack.empty() ? "gallery" : name, 0,
                                              message("launch.no_scene", launch.level, names.size())});
        name = names[launch.level - 1];
    } else if (launch.pack.empty() && !launch.pilot) {
        for (const std::string& draft : scene_editor::draft_names(context.store)) {
            io::Result<Document> resumed = scene_editor::read_stored(context.store, draft);
            if (!resumed) continue;
            context.toasts.tell(context.tr("sandbox.resumed"));
            return resumed;
        }
    }
    return io::built_in_or_file(sandbox::scene_folder, name).and_then([](const io::Source& source) {
        return scene_editor::read_document(source, Document::Kind::file);
    });
}

io::Result<ScreenPtr> start_sandbox(Context& context, const Launch& launch) {
    // A pilot that threw things about would spoil the experiment that any other scene sets up.
    const bool opening = launch.pack.empty() && launch.level == 0;
    const std::uint64_t seed = launch.seed ? *launch.seed : context.host.fresh_seed();
    return document_to_start(context, launch).map([&](const Document& document) -> ScreenPtr {
        return std::make_unique<scene_editor::SandboxScreen>(context.store, document, seed,
                                                             opening ? launch.pilot : std::nullopt);
    });
}

io::Result<ScreenPtr> open_scene(Context& context, const io::Source& source) {
    return scene_editor::read_document(source, Document::Kind::file)
        .map([&](const Document& document) -> ScreenPtr {
            return std::make_unique<scene_editor::SandboxScreen>(context.store, document,
                                                                 context.host.fresh_seed());
        });
}

/// Scenes are the only JSON that Carom opens, so even one cut off before its format's name is ours.
bool claims_scene(const io::Source& source) {
    const std::string_view name = source.name;
    return mentions_format(source, sandbox::scene_format) ||
           io::same_word(name.substr(std::min(name.rfind('.'), name.size())), ".json");
}

WorkSummary summarise_scene(const io::Source& file) {
    const auto scene = sandbox::read_scene(file);
    return {file.name.starts_with(sandbox::scene_drafts_folder) ? "trash.scene_draft" : "trash.scene",
            "sandbox", scene ? scene->presentation.title : Label{}};
}

void add_sandbox_routes(Routes& routes) {
    using namespace scene_editor;
    routes.add<ShowGallery>(gallery_screen);
    routes.add<OpenScene>([](Context& context, const OpenScene& asked) -> ScreenPtr {
        return std::make_unique<SandboxScreen>(context.store, asked.document, context.host.fresh_seed());
    });
    routes.add<SaveScene>(
        [](Context& context, const SaveScene& asked) { return save_screen(context, *asked.work); });
}

}  // namespace

GameEntry sandbox_entry() {
    return {.name = "sandbox",
            .title = message("sandbox.title"),
            .tagline = message("sandbox.tagline"),
            .icon = "sandbox",
            .accent = scene_editor::accent,
            .start = start_sandbox,
            .open_menu = [](Context&) { return scene_editor::gallery_screen(); },
            .claims = claims_scene,
            .open_file = open_scene,
            .help = sandbox_help,
            .add_routes = add_sandbox_routes,
            .folders = sandbox::work_folders(),
            .summarise = summarise_scene};
}

}  // namespace carom::ui
