#pragma once

/// The ways into a match, for a game's entry. `M` is the game's `GameMatch`.

#include <memory>
#include <string>
#include <utility>

#include "replay/daily.hpp"
#include "shell/game_entry.hpp"
#include "shell/game_match.hpp"
#include "shell/game_screen.hpp"

namespace carom::ui {

/// A setup gets a fresh seed unless the options keep its own.
template <class M>
std::unique_ptr<M> new_match(Context& context, replay::SetupOf<typename M::Simulation> setup,
                             const MatchOptions& options) {
    if (!options.keep_seed) setup.seed = context.host.fresh_seed();
    return std::make_unique<M>(context, new_run<typename M::Simulation>(context, setup, options), options);
}

template <class M>
ScreenPtr play_screen(Context& context, const replay::SetupOf<typename M::Simulation>& setup,
                      const MatchOptions& options) {
    return std::make_unique<GameScreen>(context, new_match<M>(context, setup, options));
}

inline MatchOptions options_for(const Launch& launch, std::string pack_name) {
    return {.pack_name = std::move(pack_name), .pilot = launch.pilot, .keep_seed = launch.seed.has_value()};
}

template <class M>
io::Result<std::unique_ptr<Match>> start_match(Context& context, const Launch& launch,
                                               const std::string& daily) {
    return M::Traits::start_of(launch).map(
        [&](const replay::Start<typename M::Simulation>& start) -> std::unique_ptr<Match> {
            MatchOptions options = options_for(launch, start.pack);
            options.daily = daily;
            return new_match<M>(context, M::for_player(context, start.setup, options), options);
        });
}

template <class M>
io::Result<std::unique_ptr<Match>> reopen_match(Context& context, const io::Source& source, Opened purpose) {
    using Run = replay::Run<typename M::Simulation>;
    auto run = purpose == Opened::to_resume ? Run::resume(source) : Run::watch(source);
    if (!run) return tl::unexpected(run.error());
    const std::string& difficulty = run->info().course.difficulty;
    const std::string daily = difficulty.starts_with(replay::daily_prefix) ? difficulty : "";
    const std::string raced = purpose == Opened::to_race ? source.bytes : run->ghost_bytes();
    const MatchOptions options{
        .pack_name = run->info().pack, .keep_seed = !raced.empty() || !daily.empty(), .daily = daily};
    auto match = purpose == Opened::to_race ? new_match<M>(context, run->game().setup(), options)
                                            : std::make_unique<M>(context, std::move(*run), options);
    if (!raced.empty()) match->race(raced);
    return match;
}

template <class M>
RunsEntry runs_of() {
    return {
        .revision = M::Simulation::revision,
        .start = start_match<M>,
        .open = reopen_match<M>,
        .course_of = [](const Launch& launch) {
            return M::Traits::start_of(launch).map([](const replay::Start<typename M::Simulation>& start) {
                return M::Traits::course_of(start.setup);
            });
        }};
}

}  // namespace carom::ui
