#pragma once

/// A run as its files hold it: the setup, then chunks of a few seconds that each stand on their own.
/// Whatever reads here throws a `io::Problem` at a malformed record.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/archive.hpp"
#include "io/container.hpp"
#include "io/run_info.hpp"
#include "replay/game_traits.hpp"
#include "replay/trace.hpp"

namespace carom::replay {

/// Seeking goes through this many ticks at most. Fewer would spend more bytes on keyframes.
inline constexpr std::size_t chunk_ticks = 1200;
/// Brief bytes are played through as they are opened, which must stay quick.
inline constexpr std::size_t max_brief_ticks = 72'000;
inline constexpr std::size_t max_record_bytes = std::size_t{32} << 20U;

struct Chunk {
    std::int64_t start = 0;
    std::int64_t end = 0;
    std::uint64_t hash = 0;  ///< Of the game at `end`.
    // Packed records. Brief bytes have no views.
    std::string inputs;
    std::string views;
};

template <class Value>
std::string pack_value(io::Tag tag, std::string_view name, const Value& value) {
    io::Archive archive;
    archive.write(name, value);
    return pack_record(tag, archive.bytes());
}

/// A setup on a built-in pack, which is stored by its name.
template <Game G>
struct Choices {
    std::string pack;
    SetupOf<G> setup;

    friend void fields(io::Archive& archive, Choices& choices) {
        archive("pack", choices.pack);
        if (archive.reading()) {
            std::optional<SetupOf<G>> found = GameTraits<G>::built_in(choices.pack);
            io::require(found.has_value(), message("run.unknown_pack", choices.pack));
            choices.setup = std::move(*found);
        }
        GameTraits<G>::pass_choices(archive, choices.setup);
    }
};

/// The part of a chunk that is played again to verify it.
template <Game G>
struct InputTrack {
    std::int64_t start = 0;
    std::uint64_t hash = 0;
    std::vector<typename G::Input> inputs;

    static InputTrack unpack(std::string_view record, std::size_t most_ticks = chunk_ticks) {
        constexpr std::size_t most_bytes_a_tick = 32;
        InputTrack track;
        io::Archive(unpack_record(record, io::Tag::inputs, most_ticks * most_bytes_a_tick))("track", track);
        io::require(track.inputs.size() <= most_ticks, message("stored.malformed"));
        return track;
    }

    std::string pack() const { return pack_value(io::Tag::inputs, "track", *this); }

    friend void fields(io::Archive& archive, InputTrack& track) {
        archive("start", track.start, bounds::count);
        archive("hash", track.hash);
        archive.list("inputs", track.inputs, max_brief_ticks);
    }
};

/// Writes the viewing track of one chunk: a keyframe, then what changed in each tick.
template <Game G>
class ViewWriter {
public:
    explicit ViewWriter(const G& at_start) {
        archive_.write("game", at_start.state());
        keyframe_values_ = archive_.values_passed();
    }

    void add(const G& game, const typename G::Events& events) {
        archive_.write("game", game.state());
        archive_.write("events", events);
    }

    /// Whether so much is going on that the chunk must end early to keep within `max_record_bytes`.
    bool is_crowded() const { return archive_.values_passed() - keyframe_values_ > max_record_bytes / 32; }
    std::string bytes() const { return archive_.bytes(); }

private:
    io::Archive archive_{io::Archive::Detail::rough};
    std::size_t keyframe_values_ = 0;
};

template <Game G>
class ViewReader {
public:
    /// `fresh` is the state of a new game with the run's setup.
    ViewReader(const Chunk& chunk, StateOf<G> fresh)
        : archive_(unpack_record(chunk.views, io::Tag::views, max_record_bytes), io::Archive::Detail::rough),
          state_(std::move(fresh)),
          tick_(chunk.start),
          end_(chunk.end) {
        archive_("game", state_);
    }

    bool can_reach(std::int64_t tick) const { return tick_ <= tick && tick <= end_; }

    void advance_to(std::int64_t tick) {
        for (; tick_ < tick; ++tick_) {
            archive_("game", state_);
            archive_("events", events_);
        }
    }

    const StateOf<G>& state() const { return state_; }
    /// Of the last tick alone.
    const typename G::Events& events() const { return events_; }

private:
    io::Archive archive_;
    StateOf<G> state_;
    typename G::Events events_;
    std::int64_t tick_;
    std::int64_t end_;
};

template <Game G>
struct Recording {
    io::FileKind kind = io::FileKind::replay;
    io::RunInfo info;
    SetupOf<G> setup;
    std::string setup_record;
    std::string state_record;  ///< Of a save, as is the next.
    std::string ghost_record;
    Trace trace;  ///< Of brief bytes that have no inputs.
    std::vector<Chunk> chunks;
    bool whole = true;  ///< Nothing of the file was cut off or damaged.

    std::int64_t length() const { return chunks.empty() ? 0 : chunks.back().end; }
    bool same_rules() const { return info.course.revision == G::revision; }

    static SetupOf<G> setup_in(const io::Container& file) {
        io::require(file.records.size() >= 2, message("run.cut_off_at_start"));
        return setup_in(file.records[1]);
    }

    static SetupOf<G> setup_in(std::string_view record) {
        Choices<G> read;
        if (io::tag_of(record) == io::Tag::choices) {
            io::Archive(unpack_record(record, io::Tag::choices, max_record_bytes))("setup", read);
        } else {
            io::Archive(unpack_record(record, io::Tag::setup, max_record_bytes))("setup", read.setup);
        }
        return read.setup;
    }

    /// Keeps the chunks before the first that is cut off or damaged.
    static Recording read(const io::Source& source) {
        using io::Tag;
        Recording run{.info = or_throw(read_run_info(source))};
        io::require(run.info.course.game == GameTraits<G>::name,
                    message("run.other_game", GameTraits<G>::name));
        const io::Container file = or_throw(read_container(source));
        run.setup = setup_in(file);
        io::require(io::tag_of(file.records[1]) != Tag::choices ||
                        (file.kind == io::FileKind::brief &&
                         GameTraits<G>::course_of(run.setup).content == run.info.course.content),
                    message("run.unknown_pack", run.info.pack));
        run.kind = file.kind;
        run.setup_record = file.records[1];
        std::string_view inputs;
        for (const std::string_view record : file.records) {
            const Tag tag = io::tag_of(record);
            if (tag == Tag::state) run.state_record = record;
            if (tag == Tag::ghost && run.kind == io::FileKind::save) run.ghost_record = record;
            if (tag == Tag::trace && run.kind == io::FileKind::brief) run.trace = Trace::unpack(record);
            if (tag == Tag::inputs) inputs = record;
            if (tag == Tag::views && !inputs.empty()) run.add(std::exchange(inputs, {}), record, chunk_ticks);
        }
        if (run.kind == io::FileKind::brief && !inputs.empty()) run.add(inputs, {}, max_brief_ticks);
        run.whole = file.whole && (run.length() == run.info.ticks || !run.trace.empty());
        return run;
    }

private:
    void add(std::string_view inputs, std::string_view views, std::size_t most_ticks) {
        const auto track = InputTrack<G>::unpack(inputs, most_ticks);
        io::require(track.start == length(), message("stored.out_of_order"));
        chunks.push_back({track.start, track.start + std::ssize(track.inputs), track.hash,
                          std::string(inputs), std::string(views)});
    }
};

}  // namespace carom::replay
