#include "replay/verify.hpp"

#include <optional>

#include <fmt/format.h>

#include "replay/recording.hpp"

namespace carom::replay {

template <Game G>
io::Result<Verified<G>> verify(const io::Source& replay) {
    using io::require;
    return catch_problem(replay, [&] {
        const auto recording = Recording<G>::read(replay);
        require(io::starts_as_replay(replay.bytes), "is a saved game, not a replay");
        require(recording.whole, fmt::format("is cut off or damaged after tick {} of {}", recording.length(),
                                             recording.info.ticks));
        require(recording.same_rules(),
                fmt::format("was recorded under other rules (revision {}, not {}): it can only be watched",
                            recording.info.course.revision, G::revision));
        G game(recording.setup);
        std::optional<Verified<G>> decided;
        typename G::Events events;
        std::int64_t tick = 0;
        for (const Chunk& chunk : recording.chunks) {
            ViewWriter<G> views(game);
            for (const auto& input : InputTrack<G>::unpack(chunk.inputs, max_brief_ticks).inputs) {
                events.clear();
                game.step(input, events);
                if (!chunk.views.empty()) views.add(game, events);
                ++tick;
                if (!decided && game.outcome() != Outcome::playing) decided = {game, tick};
            }
            const std::string when = fmt::format("between ticks {} and {}", chunk.start, chunk.end);
            require(game.hash() == chunk.hash, "does not play as it was recorded " + when);
            require(chunk.views.empty() ||
                        views.bytes() == unpack_record(chunk.views, io::Tag::views, max_record_bytes),
                    "shows something other than what its inputs give " + when);
        }
        require(score_of(game) == recording.info.score && game.outcome() == recording.info.outcome,
                "claims a result that its inputs do not give");
        return decided.value_or(Verified<G>{game, tick});
    });
}

template io::Result<Verified<breakout::Game>> verify(const io::Source&);
template io::Result<Verified<balance::Game>> verify(const io::Source&);

}  // namespace carom::replay
