#include "app/matches.hpp"

#include "games/balance/format/launch.hpp"
#include "games/balance/screens/match.hpp"
#include "games/breakout/format/launch.hpp"
#include "games/breakout/screens/match.hpp"
#include "replay/daily.hpp"
#include "shell/game_screen.hpp"

namespace carom::ui {
namespace {

template <class GameMatch, class G>
io::Result<std::unique_ptr<Match>> match_from(Context& context, const io::Source& source, Opened purpose) {
    auto run = purpose == Opened::to_resume ? replay::Run<G>::resume(source) : replay::Run<G>::watch(source);
    if (!run) return tl::unexpected(run.error());
    const std::string& difficulty = run->info().course.difficulty;
    const std::string daily = difficulty.starts_with(replay::daily_prefix) ? difficulty : "";
    MatchOptions options{.pack_name = run->info().pack,
                         .keep_seed = purpose == Opened::to_race || !daily.empty(),
                         .daily = daily};
    if (purpose != Opened::to_race)
        return std::make_unique<GameMatch>(context, std::move(*run), std::move(options));

    auto match = std::make_unique<GameMatch>(context, run->game().setup(), std::move(options));
    if (run->length() > 0) match->race(std::move(*run));
    return match;
}

std::unique_ptr<Match> daily_match(Context& context, std::string_view game) {
    const Launch launch = replay::daily_launch(game, context.host.now());
    MatchOptions options{.keep_seed = true,
                         .daily = std::string(replay::daily_prefix) + replay::utc_date(context.host.now())};
    if (game == "breakout") {
        const breakout::NamedPack named = breakout::load_named_pack(launch).value();
        options.pack_name = named.name;
        return std::make_unique<BreakoutMatch>(context, breakout::setup_of(named, launch).value(), options);
    }
    const balance::NamedPack named = balance::load_named_pack(launch).value();
    options.pack_name = named.name;
    return std::make_unique<BalanceMatch>(context, balance::setup_of(named, launch).value(), options);
}

}  // namespace

io::Result<std::unique_ptr<Match>> open_match(Context& context, const io::Source& source, Opened purpose) {
    return io::read_run_info(source).and_then([&](const io::RunInfo& info) {
        return info.course.game == "balance"
                   ? match_from<BalanceMatch, balance::Game>(context, source, purpose)
                   : match_from<BreakoutMatch, breakout::Game>(context, source, purpose);
    });
}

io::Result<ScreenPtr> continue_screen(Context& context, const std::string& save_name) {
    return context.store.fetch(save_name).and_then([&](const io::Source& save) {
        return open_match(context, save, Opened::to_resume)
            .map([&](std::unique_ptr<Match> match) -> ScreenPtr {
                return std::make_unique<GameScreen>(context, std::move(match),
                                                    io::Source{save_name, save.bytes});
            });
    });
}

io::Result<ScreenPtr> race_screen(Context& context, const io::Source& replay) {
    return open_match(context, replay, Opened::to_race).map([&](std::unique_ptr<Match> match) -> ScreenPtr {
        return std::make_unique<GameScreen>(context, std::move(match));
    });
}

io::Result<ScreenPtr> take_over_screen(Context& context, const io::Source& replay, std::int64_t tick) {
    auto match = open_match(context, replay, Opened::to_watch).value();
    match->seek(context, tick);
    if (!match->run().take_over()) {
        context.toasts.warn(context.tr("replay.other_rules"));
        return nullptr;
    }
    auto game = std::make_unique<GameScreen>(context, std::move(match));
    game->suspend(context);
    return game;
}

ScreenPtr daily_challenge(Context& context, std::string_view game) {
    return std::make_unique<GameScreen>(context, daily_match(context, game));
}

io::Course daily_course(const Context& context, std::string_view game) {
    const Launch launch = replay::daily_launch(game, context.host.now());
    io::Course course =
        game == "breakout"
            ? breakout::course_of(
                  breakout::setup_of(breakout::load_named_pack(launch).value(), launch).value())
            : balance::course_of(balance::setup_of(balance::load_named_pack(launch).value(), launch).value());
    course.difficulty = std::string(replay::daily_prefix) + replay::utc_date(context.host.now());
    return course;
}

}  // namespace carom::ui
