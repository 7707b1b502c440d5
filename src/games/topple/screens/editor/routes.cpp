#include "games/topple/screens/editor/routes.hpp"

#include <memory>

#include "games/topple/format/launch.hpp"
#include "games/topple/format/level_file.hpp"
#include "games/topple/screens/editor/editor_screen.hpp"
#include "games/topple/screens/editor/pages.hpp"
#include "games/topple/screens/editor/requests.hpp"
#include "games/topple/screens/match.hpp"
#include "io/text.hpp"
#include "shell/runs_entry.hpp"

namespace carom::ui {
namespace {

ScreenPtr edit_level(Context& context, const level_editor::EditLevel& asked) {
    return std::make_unique<level_editor::EditorScreen>(context.store, asked.document);
}

/// The level is played as its file has it, so that its records are those of a friend who gets that file.
io::Result<ScreenPtr> play_own_level(Context& context, const level_editor::PlayLevel& asked) {
    const std::string name = io::file_stem(context.tr(asked.level.title));
    return topple::read_level({name, write_level(asked.level)}).map([&](const topple::Level& level) {
        return play_screen<ToppleMatch>(context, setup_for(level, 1),
                                        {.pack_name = name, .trial = asked.trial});
    });
}

/// A copy of the launch's level, or else of the first that is built in.
io::Result<ScreenPtr> show_level_editor(Context& context, const Launch& launch) {
    return topple::load_levels(launch)
        .and_then([&](const topple::NamedLevels& named) { return setup_of(named, launch); })
        .map([&](const topple::Setup& setup) {
            return edit_level(context, {{setup.levels->at(setup.single.value_or(0))}});
        });
}

WorkSummary summarise_level(const io::Source& file) {
    const auto level = topple::read_level(file);
    return {file.name.starts_with(topple::level_drafts_folder) ? "topple_editor.kind_draft"
                                                               : "topple_editor.kind_level",
            "tool_box", level ? level->title : Label{}};
}

}  // namespace

void add_level_editor(GameEntry& entry) {
    entry.claims = [](const io::Source& source) { return mentions_format(source, topple::level_format); };
    entry.open_file = [](Context&, const io::Source& source) {
        return topple::read_level_document(source).map(level_editor::level_page);
    };
    entry.others.emplace_back("topple-editor", show_level_editor);
    entry.others.emplace_back("topple-my-levels", [](Context&, const Launch&) -> io::Result<ScreenPtr> {
        return level_editor::own_levels_page();
    });
    entry.folders.push_back({topple::own_levels_folder});
    entry.folders.push_back({topple::level_drafts_folder});
    entry.summarise = summarise_level;
}

void add_level_editor_routes(Routes& routes) {
    using namespace level_editor;
    routes.add<ShowOwnLevels>(own_levels_page);
    routes.add<ShowStartingPoints>(starting_points_page);
    routes.add<ShowLevel>([](Context&, const ShowLevel& asked) { return level_page(asked.document); });
    routes.add<EditLevel>(edit_level);
    routes.add<PlayLevel>(play_own_level);
}

}  // namespace carom::ui
