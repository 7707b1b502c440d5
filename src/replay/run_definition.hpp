#pragma once

/// The members of `Run`, kept from those who only use it since they are slow to compile.

#include <algorithm>
#include <optional>
#include <span>
#include <tuple>

#include "core/keyframes.hpp"
#include "replay/recording.hpp"
#include "replay/run.hpp"

namespace carom::replay {

/// The revision of a run that was played under more than one.
inline constexpr int mixed_rules = 0;
/// With this many, ever further apart, an hour's run still rewinds quickly.
inline constexpr std::size_t most_keyframes = 24;

template <Game G>
std::string pack_setup(const SetupOf<G>& setup, io::FileKind kind) {
    return pack_value(io::Tag::setup, "setup", GameTraits<G>::stored_setup(setup, kind));
}

template <Game G>
struct Run<G>::Parts {
    using Input = typename G::Input;
    using Traits = GameTraits<G>;

    explicit Parts(Recording<G> from) : recording(std::move(from)), game(recording.setup) {}

    Recording<G> recording;
    G game;

    // Of a live run. The chunk that is still open starts at the last keyframe.
    Keyframes<G> keyframes{Spacing::by_age};
    std::vector<Input> open_inputs;
    std::optional<ViewWriter<G>> open_views;  ///< Dropped by a rewind, and made again when play goes on.
    std::optional<G> played_out;              ///< The game where the recording ends, if it has gone on.
    typename G::Events tick_events;
    bool begun = recording.length() > 0;

    // Of a watched run.
    std::optional<StateOf<G>> fresh;
    std::optional<ViewReader<G>> reader;
    std::int64_t shown = 0;

    std::int64_t length() const { return recording.length() + std::ssize(open_inputs); }
    const G& last_recorded() const { return played_out ? *played_out : game; }

    void add_keyframe(std::int64_t tick, const G& kept) {
        keyframes.add({tick, kept});
        keyframes.thin_to(most_keyframes);
    }

    void update_info() {
        io::RunInfo& info = recording.info;
        info.score = Traits::score_of(game);
        info.outcome = game.outcome();
        info.ticks = length();
        info.practice = info.practice || Traits::is_altered(game);
    }

    ViewWriter<G> views_played_again() const {
        G again = keyframes.last().game;
        ViewWriter<G> views(again);
        typename G::Events events;
        for (const Input& input : open_inputs) {
            events.clear();
            again.step(input, events);
            views.add(again, events);
        }
        return views;
    }

    Chunk open_chunk() const {
        const InputTrack<G> track{recording.length(), last_recorded().hash(), open_inputs};
        return {track.start, length(), track.hash, track.pack(),
                pack_record(io::Tag::views, open_views ? open_views->bytes() : views_played_again().bytes())};
    }

    void close_chunk() {
        if (open_inputs.empty()) return;
        recording.chunks.push_back(open_chunk());
        open_inputs.clear();
        open_views.reset();
        add_keyframe(length(), game);
    }

    /// Leaves what happened in `tick_events`.
    void play(const Input& input) {
        tick_events.clear();
        if (Traits::has_played_out(game)) {
            if (!played_out) played_out = game;
            return game.step(input, tick_events);
        }
        if (!open_views) open_views = views_played_again();
        game.step(input, tick_events);
        begun = begun || Traits::takes_part(input);
        open_inputs.push_back(input);
        open_views->add(game, tick_events);
        if (open_inputs.size() == chunk_ticks || open_views->is_crowded()) close_chunk();
        update_info();
    }

    void play_again(const std::vector<Input>& inputs) {
        for (const Input& input : inputs) {
            tick_events.clear();
            game.step(input, tick_events);
        }
    }

    /// Makes `tick` the end of a live run. It must not be before the first keyframe.
    void cut_at(std::int64_t tick) {
        std::vector<Chunk>& chunks = recording.chunks;
        const auto cut = std::ranges::upper_bound(chunks, tick, {}, &Chunk::end);
        if (cut != chunks.end()) open_inputs = InputTrack<G>::unpack(cut->inputs).inputs;
        chunks.erase(cut, chunks.end());
        open_inputs.resize(static_cast<std::size_t>(tick - recording.length()));
        open_views.reset();
        played_out.reset();

        keyframes.forget_after(recording.length());
        game = keyframes.last().game;
        const auto next = std::ranges::upper_bound(chunks, keyframes.last().tick, {}, &Chunk::end);
        for (const Chunk& chunk : std::span(next, chunks.end())) {
            play_again(InputTrack<G>::unpack(chunk.inputs).inputs);
            add_keyframe(chunk.end, game);
        }
        play_again(open_inputs);
        recording.info.practice = true;
        update_info();
    }

    /// Gives brief bytes their viewing track.
    void play_through() {
        io::require(recording.whole && recording.chunks.size() == (recording.trace.empty() ? 1 : 0),
                    message("run.cut_off"));
        recording.setup_record = pack_setup<G>(recording.setup, io::FileKind::replay);
        if (recording.chunks.empty()) return;
        const Chunk all = std::exchange(recording.chunks, {}).front();
        if (!recording.same_rules()) return;
        add_keyframe(0, game);
        for (const Input& input : InputTrack<G>::unpack(all.inputs, max_brief_ticks).inputs) play(input);
        io::require(game.hash() == all.hash, message("run.differs"));
        close_chunk();
        keyframes.forget_after(-1);
    }

    /// A malformed chunk becomes the end of the run, which then stays where it was.
    void show(std::int64_t tick) {
        std::vector<Chunk>& chunks = recording.chunks;
        const auto chunk = std::ranges::lower_bound(chunks, tick, {}, &Chunk::end);
        if (chunk == chunks.end()) return;
        try {
            if (!reader || !reader->can_reach(tick)) reader.emplace(*chunk, *fresh);
            reader->advance_to(tick);
            game = G::resumed(reader->state());
            shown = tick;
        } catch (const io::Problem&) {
            reader.reset();
            recording.whole = false;
            chunks.erase(chunk, chunks.end());
            shown = std::min(shown, length());
        }
    }

    /// By the pack's name, if that brings the same setup back.
    std::string brief_setup_record() const {
        std::string whole = pack_setup<G>(recording.setup, io::FileKind::brief);
        std::string named =
            pack_value(io::Tag::choices, "setup", Choices<G>{recording.info.pack, recording.setup});
        const auto again = catch_problem(io::Source{}, [&] { return Recording<G>::setup_in(named); });
        return again && pack_setup<G>(*again, io::FileKind::brief) == whole ? named : whole;
    }

    std::string all_inputs_record() const {
        InputTrack<G> all{.hash = G(recording.setup).hash()};
        const auto append = [&](const auto& more) {
            all.inputs.insert(all.inputs.end(), more.begin(), more.end());
        };
        for (const Chunk& chunk : recording.chunks) {
            append(InputTrack<G>::unpack(chunk.inputs).inputs);
            all.hash = chunk.hash;
        }
        append(open_inputs);
        if (!fresh) all.hash = last_recorded().hash();
        return all.pack();
    }

    /// From the viewing track, so that it serves under any rules. It ends where that is malformed.
    std::string trace_record(std::size_t most_bytes) const {
        constexpr int interval = std::max(G::ticks_per_second / 10, 1);
        std::vector<TracePoint> points;
        const auto add = [&](const G& at) { points.push_back({Traits::place_of(at), Traits::score_of(at)}); };
        const G first(recording.setup);
        add(first);
        const auto add_chunk = [&](const Chunk& chunk) {
            ViewReader<G> views(chunk, first.state());
            for (std::int64_t tick = 0; (tick = std::ssize(points) * interval) <= chunk.end;) {
                views.advance_to(tick);
                add(G::resumed(views.state()));
            }
        };
        std::ignore = catch_problem(io::Source{}, [&] {
            std::ranges::for_each(recording.chunks, add_chunk);
            if (!open_inputs.empty()) add_chunk(open_chunk());
            return true;
        });
        return trace_within(points, interval, most_bytes).pack();
    }

    std::string file(io::FileKind kind, const std::string& state_record) const {
        std::string bytes = container_head(kind) + pack_run_info(recording.info);
        bytes.append(recording.setup_record).append(state_record);
        const auto append = [&](const Chunk& chunk) { bytes.append(chunk.inputs).append(chunk.views); };
        std::ranges::for_each(recording.chunks, append);
        if (!open_inputs.empty()) append(open_chunk());
        return bytes;
    }
};

template <Game G>
Run<G>::Run(Setup setup, io::RunInfo info) {
    info.course.game = GameTraits<G>::name;
    info.course.revision = G::revision;
    Recording<G> recording{.info = std::move(info), .setup = std::move(setup)};
    recording.setup_record = pack_setup<G>(recording.setup, io::FileKind::replay);
    parts_ = std::make_unique<Parts>(std::move(recording));
    parts_->add_keyframe(0, parts_->game);
    parts_->update_info();
}

template <Game G>
io::Result<Run<G>> Run<G>::watch(const io::Source& replay) {
    return catch_problem(replay, [&] {
        auto parts = std::make_unique<Parts>(Recording<G>::read(replay));
        parts->fresh = parts->game.state();
        if (parts->recording.kind == io::FileKind::brief) parts->play_through();
        parts->game = G::resumed(*parts->fresh);
        parts->show(0);
        return Run(std::move(parts));
    });
}

template <Game G>
io::Result<Run<G>> Run<G>::resume(const io::Source& save) {
    return catch_problem(save, [&] {
        auto parts = std::make_unique<Parts>(Recording<G>::read(save));
        Recording<G>& recording = parts->recording;
        io::require(recording.kind == io::FileKind::save, message("run.not_a_save"));
        io::require(!recording.state_record.empty(), message("run.cut_off_at_state"));
        StateOf<G> state = parts->game.state();
        io::Archive(unpack_record(recording.state_record, io::Tag::state, max_record_bytes))("game", state);
        G saved = G::resumed(std::move(state));

        const std::uint64_t hash = recording.length() > 0 ? recording.chunks.back().hash : parts->game.hash();
        if (recording.same_rules() && saved.hash() == hash) {
            parts->add_keyframe(0, parts->game);
        } else {
            recording.info.course.revision = mixed_rules;
        }
        parts->game = std::move(saved);
        parts->add_keyframe(recording.length(), parts->game);
        parts->update_info();
        return Run(std::move(parts));
    });
}

template <Game G>
Run<G>::Run(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
template <Game G>
Run<G>::Run(Run&&) noexcept = default;
template <Game G>
Run<G>& Run<G>::operator=(Run&&) noexcept = default;
template <Game G>
Run<G>::~Run() = default;

template <Game G>
const G& Run<G>::game() const {
    return parts_->game;
}

template <Game G>
void Run<G>::step(const typename G::Input& input, typename G::Events& events) {
    if (!watched()) {
        parts_->play(input);
        append_events(events, parts_->tick_events);
    } else if (position() < length()) {
        parts_->show(position() + 1);
        if (parts_->reader) append_events(events, parts_->reader->events());
    }
}

template <Game G>
const io::RunInfo& Run<G>::info() const {
    return parts_->recording.info;
}

template <Game G>
void Run<G>::mark_practice() {
    parts_->recording.info.practice = true;
}

template <Game G>
bool Run<G>::watched() const {
    return parts_->fresh.has_value();
}

template <Game G>
bool Run<G>::same_rules() const {
    return parts_->recording.same_rules();
}

template <Game G>
bool Run<G>::whole() const {
    return parts_->recording.whole;
}

template <Game G>
bool Run<G>::begun() const {
    return parts_->begun;
}

template <Game G>
std::int64_t Run<G>::position() const {
    return watched() ? parts_->shown : length();
}

template <Game G>
std::int64_t Run<G>::length() const {
    return parts_->length();
}

template <Game G>
void Run<G>::seek(std::int64_t tick) {
    tick = std::clamp(tick, watched() ? 0 : parts_->keyframes.first().tick, length());
    if (tick == position()) return;
    if (watched()) {
        parts_->show(tick);
    } else {
        parts_->cut_at(tick);
    }
}

template <Game G>
bool Run<G>::take_over() {
    if (!same_rules()) return false;
    if (!watched()) return true;
    parts_->add_keyframe(0, G(parts_->recording.setup));
    parts_->cut_at(parts_->shown);
    parts_->fresh.reset();
    parts_->reader.reset();
    return true;
}

template <Game G>
std::string Run<G>::replay_bytes() const {
    return parts_->file(io::FileKind::replay, "");
}

template <Game G>
std::string Run<G>::save_bytes() const {
    if (watched()) return {};
    return parts_->file(
        io::FileKind::save,
        pack_value(io::Tag::state, "game", parts_->last_recorded().state()) + parts_->recording.ghost_record);
}

template <Game G>
std::string Run<G>::brief_bytes(std::size_t most_bytes) const {
    // A trace gets at least this much, which is a place every few seconds.
    constexpr std::size_t least_trace_bytes = 200;
    io::RunInfo brief_info = info();
    if (trace().empty()) brief_info.ticks = length();
    const std::string head =
        container_head(io::FileKind::brief) + pack_run_info(brief_info) + parts_->brief_setup_record();
    if (!trace().empty()) return head + trace().pack();
    if (same_rules() && length() <= static_cast<std::int64_t>(max_brief_ticks)) {
        std::string whole = head + parts_->all_inputs_record();
        if (whole.size() <= most_bytes) return whole;
    }
    return head + parts_->trace_record(std::max(most_bytes, head.size() + least_trace_bytes) - head.size());
}

template <Game G>
const Trace& Run<G>::trace() const {
    return parts_->recording.trace;
}

template <Game G>
std::string Run<G>::ghost_bytes() const {
    const std::string& record = parts_->recording.ghost_record;
    if (record.empty()) return {};
    return catch_problem(io::Source{},
                         [&] { return unpack_record(record, io::Tag::ghost, max_record_bytes); })
        .value_or("");
}

template <Game G>
void Run<G>::set_ghost_bytes(std::string_view bytes) {
    parts_->recording.ghost_record = bytes.empty() ? "" : pack_record(io::Tag::ghost, bytes);
}

}  // namespace carom::replay
