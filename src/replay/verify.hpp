#pragma once

#include <cstdint>
#include <optional>

#include "io/source.hpp"
#include "replay/recording.hpp"

namespace carom::replay {

/// A game at the tick of its outcome or, without one, at the end of its recording.
template <Game G>
struct Verified {
    G game;
    std::int64_t ticks = 0;
};

/// Plays a replay's inputs again. It fails unless the file is whole, was recorded under today's rules, and
/// the game gives its hashes, its viewing track and its score.
template <Game G>
io::Result<Verified<G>> verify(const io::Source& replay) {
    using io::require;
    return catch_problem(replay, [&] {
        const auto recording = Recording<G>::read(replay);
        require(io::starts_as_replay(replay.bytes), message("run.not_a_replay"));
        require(recording.trace.empty(), message("run.only_trace"));
        require(recording.whole, message("run.cut_off_after", recording.length(), recording.info.ticks));
        require(recording.same_rules(),
                message("run.other_rules", recording.info.course.revision, G::revision));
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

            require(game.hash() == chunk.hash, message("run.differs_between", chunk.start, chunk.end));
            require(chunk.views.empty() ||
                        views.bytes() == unpack_record(chunk.views, io::Tag::views, max_record_bytes),
                    message("run.shows_other", chunk.start, chunk.end));
        }
        require(
            GameTraits<G>::score_of(game) == recording.info.score && game.outcome() == recording.info.outcome,
            message("run.false_result"));
        return decided.value_or(Verified<G>{game, tick});
    });
}

}  // namespace carom::replay
