#pragma once

/// A run as its files hold it: the setup, then stretches of a few seconds that each stand on their own.
/// Whatever reads here throws a `formats::Problem` at a malformed record.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/container.hpp"
#include "formats/run_fields.hpp"
#include "formats/run_info.hpp"

namespace carom::play {

/// Seeking goes through this many ticks at most. Fewer would spend more bytes on keyframes.
inline constexpr std::size_t stretch_ticks = 1200;
/// Brief bytes are played through as they are opened, which must stay quick.
inline constexpr std::size_t max_brief_ticks = 72'000;
inline constexpr std::size_t max_record_bytes = std::size_t{32} << 20U;

template <Game G>
using StateOf = std::remove_cvref_t<decltype(std::declval<G>().state())>;
template <Game G>
using SetupOf = decltype(StateOf<G>::setup);

struct Stretch {
    std::int64_t start = 0;
    std::int64_t end = 0;
    std::uint64_t hash = 0;  ///< Of the game at `end`.
    // Packed records. Brief bytes have no views.
    std::string inputs;
    std::string views;
};

/// Each game's name in files.
template <Game G>
inline constexpr std::string_view game_name = std::is_same_v<G, balance::Game> ? "balance" : "breakout";

inline std::int64_t score_of(const breakout::Game& game) {
    return game.view().score;
}

inline std::int64_t score_of(const balance::Game& game) {
    return game.view().score();
}

template <class Value>
std::string pack_value(formats::Tag tag, std::string_view name, const Value& value) {
    formats::Tape tape;
    tape.write(name, value);
    return pack_record(tag, tape.bytes());
}

/// The part of a stretch that is played again to verify it.
template <Game G>
struct InputTrack {
    std::int64_t start = 0;
    std::uint64_t hash = 0;
    std::vector<typename G::Input> inputs;

    static InputTrack unpack(std::string_view record, std::size_t most_ticks = stretch_ticks) {
        constexpr std::size_t most_bytes_a_tick = 32;
        InputTrack track;
        formats::Tape(unpack_record(record, formats::Tag::inputs, most_ticks * most_bytes_a_tick))("track",
                                                                                                   track);
        formats::require(track.inputs.size() <= most_ticks, "has a record of too many ticks");
        return track;
    }

    std::string pack() const { return pack_value(formats::Tag::inputs, "track", *this); }

    friend void fields(formats::Tape& tape, InputTrack& track) {
        tape("start", track.start, formats::bounds::count);
        tape("hash", track.hash);
        tape.list("inputs", track.inputs, max_brief_ticks);
    }
};

/// Writes the viewing track of one stretch: a keyframe, then what changed in each tick.
template <Game G>
class ViewWriter {
public:
    explicit ViewWriter(const G& at_start) {
        tape_.write("game", at_start.state());
        keyframe_values_ = tape_.values_passed();
    }

    void add(const G& game, const typename G::Events& events) {
        tape_.write("game", game.state());
        tape_.write("events", events);
    }

    /// Whether so much is going on that the stretch must end early to keep within `max_record_bytes`.
    bool is_crowded() const { return tape_.values_passed() - keyframe_values_ > max_record_bytes / 32; }
    std::string bytes() const { return tape_.bytes(); }

private:
    formats::Tape tape_{formats::Tape::Detail::rough};
    std::size_t keyframe_values_ = 0;
};

template <Game G>
class ViewReader {
public:
    /// `fresh` is the state of a new game with the run's setup.
    ViewReader(const Stretch& stretch, StateOf<G> fresh)
        : tape_(unpack_record(stretch.views, formats::Tag::views, max_record_bytes),
                formats::Tape::Detail::rough),
          state_(std::move(fresh)),
          tick_(stretch.start),
          end_(stretch.end) {
        tape_("game", state_);
    }

    bool can_reach(std::int64_t tick) const { return tick_ <= tick && tick <= end_; }

    void advance_to(std::int64_t tick) {
        for (; tick_ < tick; ++tick_) {
            tape_("game", state_);
            tape_("events", events_);
        }
    }

    const StateOf<G>& state() const { return state_; }
    /// Of the last tick alone.
    const typename G::Events& events() const { return events_; }

private:
    formats::Tape tape_;
    StateOf<G> state_;
    typename G::Events events_;
    std::int64_t tick_;
    std::int64_t end_;
};

template <Game G>
struct Recording {
    formats::FileKind kind = formats::FileKind::replay;
    formats::RunInfo info;
    SetupOf<G> setup;
    std::string setup_record;
    std::string state_record;  ///< Of a save.
    std::vector<Stretch> stretches;
    bool whole = true;  ///< Nothing of the file was cut off or damaged.

    std::int64_t length() const { return stretches.empty() ? 0 : stretches.back().end; }
    bool same_rules() const { return info.course.revision == G::revision; }

    static SetupOf<G> setup_in(const formats::Container& file) {
        formats::require(file.records.size() >= 2, "is cut off or damaged before the run starts");
        SetupOf<G> read;
        formats::Tape(unpack_record(file.records[1], formats::Tag::setup, max_record_bytes))("setup", read);
        return read;
    }

    /// Keeps the stretches before the first that is cut off or damaged.
    static Recording read(const formats::Source& source) {
        using formats::Tag;
        Recording run{.info = or_throw(read_run_info(source))};
        formats::require(run.info.course.game == game_name<G>,
                         "is not a run of " + std::string(game_name<G>));
        const formats::Container file = or_throw(read_container(source));
        run.setup = setup_in(file);
        run.kind = file.kind;
        run.setup_record = file.records[1];
        std::string_view inputs;
        for (const std::string_view record : file.records) {
            const Tag tag = formats::tag_of(record);
            if (tag == Tag::state) run.state_record = record;
            if (tag == Tag::inputs) inputs = record;
            if (tag == Tag::views && !inputs.empty())
                run.add(std::exchange(inputs, {}), record, stretch_ticks);
        }
        if (run.kind == formats::FileKind::brief && !inputs.empty()) run.add(inputs, {}, max_brief_ticks);
        run.whole = file.whole && run.length() == run.info.ticks;
        return run;
    }

private:
    void add(std::string_view inputs, std::string_view views, std::size_t most_ticks) {
        const auto track = InputTrack<G>::unpack(inputs, most_ticks);
        formats::require(track.start == length(), "has its records out of order");
        stretches.push_back({track.start, track.start + std::ssize(track.inputs), track.hash,
                             std::string(inputs), std::string(views)});
    }
};

}  // namespace carom::play
