#include "games/sandbox/format/folders.hpp"
#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/screens/collection_screen.hpp"
#include "games/sandbox/screens/gallery_screen.hpp"
#include "games/sandbox/screens/help.hpp"
#include "games/sandbox/screens/puzzle/puzzle_screen.hpp"
#include "games/sandbox/screens/requests.hpp"
#include "games/sandbox/screens/sandbox_screen.hpp"
#include "games/sandbox/screens/save_screen.hpp"
#include "io/field.hpp"
#include "shell/game_entry.hpp"

namespace carom::ui {
namespace {

using scene_editor::Document;

ScreenPtr puzzle_screen(const Document& document, scene_editor::PuzzleOptions options) {
    return std::make_unique<scene_editor::PuzzleScreen>(document.scene, std::move(options));
}

/// A puzzle opens to be solved, unless it is the player's own or is not yet one that could be.
bool is_to_be_solved(const Document& document) {
    const std::optional<sandbox::Puzzle>& puzzle = document.scene.presentation.puzzle;
    return puzzle && !puzzle->goals.empty() && !puzzle->tray.empty() &&
           (document.kind == Document::Kind::file || document.kind == Document::Kind::gallery);
}

ScreenPtr screen_for(Context& context, const Document& document) {
    if (is_to_be_solved(document)) return puzzle_screen(document, {});
    return std::make_unique<scene_editor::SandboxScreen>(context.store, document, context.host.fresh_seed());
}

/// With no scene named, a player's newest unsaved work comes back.
io::Result<Document> document_to_start(Context& context, const Launch& launch) {
    if (launch.pack.empty() && launch.level == 0 && !launch.pilot) {
        for (const std::string& draft : scene_editor::draft_names(context.store)) {
            io::Result<Document> resumed = scene_editor::read_stored(context.store, draft);
            if (!resumed) continue;
            context.toasts.tell(context.tr("sandbox.resumed"));
            return resumed;
        }
    }
    return sandbox::scene_of(launch).and_then(
        [](const io::Source& source) { return scene_editor::read_document(source, Document::Kind::file); });
}

io::Result<ScreenPtr> start_sandbox(Context& context, const Launch& launch) {
    const sandbox::Collection* collection = sandbox::collection_of(launch);
    if (collection != nullptr && !launch.pack.empty() && launch.level == 0)
        return scene_editor::collection_screen(*collection);
    const std::uint64_t seed = launch.seed ? *launch.seed : context.host.fresh_seed();
    return document_to_start(context, launch).map([&](const Document& document) -> ScreenPtr {
        if (is_to_be_solved(document)) {
            scene_editor::PuzzleOptions options;
            if (collection == &sandbox::puzzles()) options.place = launch.level - 1;
            if (launch.pilot) options.shown = arrangement_by(*launch.pilot, document.scene, seed);
            return puzzle_screen(document, std::move(options));
        }
        // A pilot that threw things about would spoil the experiment that any other scene sets up.
        const bool opening = launch.pack.empty() && launch.level == 0;
        auto screen = std::make_unique<scene_editor::SandboxScreen>(context.store, document, seed,
                                                                    opening ? launch.pilot : std::nullopt);
        if (launch.pilot) screen->play();
        return screen;
    });
}

io::Result<ScreenPtr> open_scene(Context& context, const io::Source& source) {
    return scene_editor::read_document(source, Document::Kind::file).map([&](const Document& document) {
        return screen_for(context, document);
    });
}

template <const sandbox::Collection& (*Collection)(), int Level>
io::Result<ScreenPtr> show_collection(Context& context, const Launch& launch) {
    return start_sandbox(context, {.pack = std::string(Collection().name),
                                   .level = Level == 0 ? 0 : std::max(launch.level, Level)});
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
    routes.add<ShowCollection>(
        [](Context&, const ShowCollection& asked) { return collection_screen(*asked.collection); });
    routes.add<OpenScene>(
        [](Context& context, const OpenScene& asked) { return screen_for(context, asked.document); });
    routes.add<OpenPuzzle>([](Context&, const OpenPuzzle& asked) {
        return puzzle_screen(
            read_document(sandbox::puzzles().file(asked.place), Document::Kind::gallery).value(),
            {.place = asked.place});
    });
    routes.add<TryPuzzle>([](Context&, const TryPuzzle& asked) {
        const auto keep = [work = asked.work](const sandbox::Arrangement& solution) {
            work->presentation.puzzle->solution = solution;
            work->note_authoring();
            work->suspend();
        };
        return puzzle_screen({asked.work->scene()}, {.on_solved = keep});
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
            .title_links = {{message("puzzle.title"), "puzzle",
                             scene_editor::ShowCollection{&sandbox::puzzles()}}},
            .others = {{"sandbox-puzzles", show_collection<sandbox::puzzles, 0>},
                       {"sandbox-puzzle", show_collection<sandbox::puzzles, 1>},
                       {"sandbox-lessons", show_collection<sandbox::lessons, 0>},
                       {"sandbox-lesson", show_collection<sandbox::lessons, 1>}},
            .folders = sandbox::work_folders(),
            .summarise = summarise_scene};
}

}  // namespace carom::ui
