#include "app/routing.hpp"

#include <algorithm>
#include <memory>

#include "app/challenge_screen.hpp"
#include "app/help_screen.hpp"
#include "app/import_screen.hpp"
#include "app/keys_screen.hpp"
#include "app/lobby_screen.hpp"
#include "app/matches.hpp"
#include "app/records_screen.hpp"
#include "app/replay_screen.hpp"
#include "app/requests.hpp"
#include "app/settings_screen.hpp"
#include "app/site_screen.hpp"
#include "app/trash_screen.hpp"
#include "io/backup.hpp"
#include "io/link.hpp"
#include "io/shortcut.hpp"
#include "shell/game_screen.hpp"

namespace carom::ui {
namespace {

io::Result<ScreenPtr> in_game_screen(Context& context, io::Result<std::unique_ptr<Match>> match,
                                     std::optional<io::Source> save = {}) {
    if (!match) return tl::unexpected(match.error());
    return std::make_unique<GameScreen>(context, std::move(*match), std::move(save));
}

io::Result<ScreenPtr> answer(Context& context, const Games& games, const StartGame& asked) {
    const GameEntry* game = find_game(games, asked.launch.game);
    if (game == nullptr)
        return tl::unexpected(io::Problem{asked.launch.game, 0, message("command.no_such_game")});
    if (asked.launch.players == 2) {
        if (!game->for_two)
            return tl::unexpected(io::Problem{asked.launch.game, 0, message("launch.one_player")});
        return in_game_screen(context, game->for_two->runs.start(context, asked.launch, ""));
    }
    if (game->start != nullptr) return game->start(context, asked.launch);
    return in_game_screen(context, game->runs->start(context, asked.launch, ""));
}

io::Result<ScreenPtr> answer(Context& context, const Games& games, const ShowGameMenu& asked) {
    const GameEntry& game = *find_game(games, asked.game);
    if (game.open_menu != nullptr) return game.open_menu(context);
    return answer(context, games, StartGame{{.game = std::string(game.name)}});
}

io::Result<ScreenPtr> answer(Context& context, const Games& games, const PlayDaily& asked) {
    return in_game_screen(context, daily_match(context, *find_game(games, asked.game)));
}

io::Result<ScreenPtr> answer(Context& context, const Games& games, const ContinueRun& asked) {
    return context.store.fetch(asked.save_name).and_then([&](const io::Source& save) {
        return in_game_screen(context, open_match(context, games, save, Opened::to_resume),
                              io::Source{asked.save_name, save.bytes});
    });
}

io::Result<ScreenPtr> answer(Context& context, const Games& games, const RaceReplay& asked) {
    return in_game_screen(context, open_match(context, games, asked.replay, Opened::to_race));
}

io::Result<ScreenPtr> answer(Context& context, const Games& games, const TakeOver& asked) {
    auto match = open_match(context, games, asked.replay, Opened::to_watch).value();
    match->seek(context, asked.tick);
    if (!match->run().take_over()) return tl::unexpected(io::Problem{.cause = message("replay.other_rules")});
    auto game = std::make_unique<GameScreen>(context, std::move(match));
    game->suspend(context);
    return game;
}

/// A link opens on its challenge, as does whatever has no picture to watch. Its inputs from other rules give
/// neither picture nor ghost, so then its level opens.
io::Result<ScreenPtr> open_replay(Context& context, const Games& games, const io::Source& file,
                                  bool as_challenge) {
    auto match = open_match(context, games, file, Opened::to_watch);
    if (!match) return tl::unexpected(match.error());
    const replay::AnyRun& run = (*match)->run();
    if (!run.same_rules() && run.length() == 0 && run.trace().empty()) {
        context.toasts.warn(context.tr("replay.level_only"));
        return answer(context, games, RaceReplay{file});
    }
    if (as_challenge || !run.trace().empty())
        return challenge_screen(context, games, file, std::move(*match));
    if (!run.same_rules()) context.toasts.tell(context.tr("replay.other_rules"));
    return replay_screen(games, file, std::move(*match));
}

io::Result<ScreenPtr> answer(Context& context, const Games& games, const WatchReplay& asked) {
    return asked.replay.and_then(
        [&](const io::Source& file) { return open_replay(context, games, file, false); });
}

io::Result<ScreenPtr> answer(Context& context, const Games& games, const OpenFile& asked) {
    if (!asked.file) return tl::unexpected(asked.file.error());
    const io::Source& file = *asked.file;
    if (io::starts_as_replay(file.bytes))
        return open_replay(context, games, file, file.name == io::linked_name);
    if (io::starts_as_backup(file.bytes)) return import_screen(file, work_folders(games));
    if (mentions_format(file, io::shortcut_format))
        return io::read_shortcut(file).and_then(
            [&](const Launch& launch) { return answer(context, games, StartGame{launch}); });
    auto owner = std::ranges::find_if(
        games, [&](const GameEntry& game) { return game.claims != nullptr && game.claims(file); });
    // Some formats do not name themselves, and a reader's refusal says more than "unknown file" would.
    if (owner == games.end())
        owner = std::ranges::find_if(games, [](const GameEntry& game) { return game.open_file != nullptr; });
    if (owner == games.end())
        return tl::unexpected(io::Problem{file.name, 0, message("launch.unknown_file")});
    return owner->open_file(context, file);
}

/// For a game that has no help of its own.
std::vector<HelpRow> common_help(Context& context) {
    return {rewind_help_row(context)};
}

io::Result<ScreenPtr> answer(Context& /*context*/, const Games& games, const ShowHelp& asked) {
    std::vector<HelpTopic> topics;
    std::size_t first = 0;
    for (const GameEntry& game : games) {
        if (game.name == asked.game) first = topics.size();
        topics.push_back({game.title, game.accent, game.help != nullptr ? game.help : common_help});
    }
    return help_screen(std::move(topics), first);
}

template <class Request>
void add_answer(Routes& routes, const Games& games) {
    routes.add<Request>(
        [&games](Context& context, const Request& asked) { return answer(context, games, asked); });
}

}  // namespace

Routes all_routes(const Games& games) {
    Routes routes;
    add_answer<StartGame>(routes, games);
    add_answer<ShowGameMenu>(routes, games);
    add_answer<PlayDaily>(routes, games);
    add_answer<ContinueRun>(routes, games);
    add_answer<RaceReplay>(routes, games);
    add_answer<TakeOver>(routes, games);
    add_answer<WatchReplay>(routes, games);
    add_answer<OpenFile>(routes, games);
    add_answer<ShowHelp>(routes, games);
    routes.add<ShowSettings>(settings_screen);
    routes.add<ShowKeys>(keys_screen);
    routes.add<ShowSite>(site_screen);
    routes.add<ShowLobby>([&games] { return lobby_screen(games); });
    routes.add<ShowRecords>([&games] { return records_screen(games); });
    routes.add<ShowRuns>([&games] { return runs_screen(games); });
    routes.add<ShowDaily>([&games] { return daily_screen(games); });
    routes.add<ShowTrash>([&games] { return trash_screen(games); });
    routes.add<ShowTopic>([](Context&, const ShowTopic& asked) { return help_screen({asked.topic}, 0); });
    for (const GameEntry& game : games) {
        if (game.add_routes != nullptr) game.add_routes(routes);
    }
    return routes;
}

}  // namespace carom::ui
