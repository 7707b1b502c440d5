#include "app/matches.hpp"

#include "replay/daily.hpp"

namespace carom::ui {

io::Result<std::unique_ptr<Match>> open_match(Context& context, const Games& games, const io::Source& source,
                                              Opened purpose) {
    const io::Result<io::RunInfo> info = io::read_run_info(source);
    if (!info) return tl::unexpected(info.error());
    const GameEntry* game = find_game(games, info->course.game);
    if (game == nullptr || !game->runs)
        return tl::unexpected(io::Problem{source.name, 0, message("run.unknown_game", info->course.game)});
    const bool for_two = game->for_two && seating_in(info->course.difficulty);
    return (for_two ? game->for_two->runs : *game->runs).open(context, source, purpose);
}

Launch daily_launch(const GameEntry& game, std::int64_t now) {
    Random random = replay::daily_random(now);
    Launch launch{.game = std::string(game.name), .seed = random.bits()};
    if (game.pick_daily != nullptr) game.pick_daily(launch, random);
    return launch;
}

std::unique_ptr<Match> daily_match(Context& context, const GameEntry& game) {
    const std::int64_t now = context.host.now();
    return game.runs->start(context, daily_launch(game, now), replay::daily_difficulty(now)).value();
}

io::Course daily_course(const GameEntry& game, std::int64_t now) {
    io::Course course = game.runs->course_of(daily_launch(game, now)).value();
    course.difficulty = replay::daily_difficulty(now);
    return course;
}

}  // namespace carom::ui
