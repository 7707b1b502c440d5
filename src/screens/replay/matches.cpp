#include "screens/replay/matches.hpp"

#include "play/balance_launch.hpp"
#include "play/breakout_launch.hpp"
#include "play/daily.hpp"
#include "screens/balance/match.hpp"
#include "screens/breakout/match.hpp"
#include "screens/shell/game_screen.hpp"

namespace carom::screens {
namespace {

template <class GameMatch, class G>
formats::Result<std::unique_ptr<Match>> match_from(Context& context, const formats::Source& source,
                                                   Opened purpose) {
    auto run = purpose == Opened::to_resume ? play::Run<G>::resume(source) : play::Run<G>::watch(source);
    if (!run) return tl::unexpected(run.error());
    const std::string& difficulty = run->info().course.difficulty;
    const std::string daily = difficulty.starts_with(play::daily_prefix) ? difficulty : "";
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
    const play::Launch launch = play::daily_launch(game, context.host.now());
    MatchOptions options{.keep_seed = true,
                         .daily = std::string(play::daily_prefix) + play::utc_date(context.host.now())};
    if (game == "breakout") {
        const play::NamedPack named = play::load_breakout_pack(launch).value();
        options.pack_name = named.name;
        return std::make_unique<BreakoutMatch>(context, play::breakout_setup(named, launch).value(), options);
    }
    const play::BalancePack named = play::load_balance_pack(launch).value();
    options.pack_name = named.name;
    return std::make_unique<BalanceMatch>(context, play::balance_setup(named, launch).value(), options);
}

}  // namespace

formats::Result<std::unique_ptr<Match>> open_match(Context& context, const formats::Source& source,
                                                   Opened purpose) {
    return formats::read_run_info(source).and_then([&](const formats::RunInfo& info) {
        return info.course.game == "balance"
                   ? match_from<BalanceMatch, balance::Game>(context, source, purpose)
                   : match_from<BreakoutMatch, breakout::Game>(context, source, purpose);
    });
}

formats::Result<ScreenPtr> continue_screen(Context& context, const std::string& save_name) {
    return context.store.fetch(save_name).and_then([&](const formats::Source& save) {
        return open_match(context, save, Opened::to_resume)
            .map([&](std::unique_ptr<Match> match) -> ScreenPtr {
                return std::make_unique<GameScreen>(context, std::move(match),
                                                    formats::Source{save_name, save.bytes});
            });
    });
}

ScreenPtr daily_challenge(Context& context, std::string_view game) {
    return std::make_unique<GameScreen>(context, daily_match(context, game));
}

formats::Course daily_course(const Context& context, std::string_view game) {
    const play::Launch launch = play::daily_launch(game, context.host.now());
    formats::Course course =
        game == "breakout"
            ? play::breakout_course(
                  play::breakout_setup(play::load_breakout_pack(launch).value(), launch).value())
            : play::balance_course(
                  play::balance_setup(play::load_balance_pack(launch).value(), launch).value());
    course.difficulty = std::string(play::daily_prefix) + play::utc_date(context.host.now());
    return course;
}

}  // namespace carom::screens
