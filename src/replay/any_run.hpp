#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/run_info.hpp"
#include "replay/trace.hpp"

namespace carom::replay {

/// A run of any game along its line of ticks. A live run records as it is played; a watched one plays
/// a replay's viewing track.
class AnyRun {
public:
    virtual ~AnyRun() = default;

    virtual const io::RunInfo& info() const = 0;
    /// From now on the run sets no record.
    virtual void mark_practice() = 0;

    virtual bool watched() const = 0;
    /// Whether the run was recorded under today's rules, so that it can be verified and taken over.
    virtual bool same_rules() const = 0;
    /// False if its file was cut off or damaged, so that it ends before the run did.
    virtual bool whole() const = 0;
    /// Whether a player has done anything in it.
    virtual bool begun() const = 0;
    /// Ticks from the start to the present, and to the end of what is recorded.
    virtual std::int64_t position() const = 0;
    virtual std::int64_t length() const = 0;

    /// Goes to a tick, or the nearest that there is. A live run forgets what came after, and is practice.
    virtual void seek(std::int64_t tick) = 0;
    /// Makes a watched run live, and practice, from the present tick. False without `same_rules`.
    virtual bool take_over() = 0;

    /// A `.replay` file of all that is recorded.
    virtual std::string replay_bytes() const = 0;
    /// A file from which `resume` returns to the present tick, even under later rules.
    /// Empty for a watched run.
    virtual std::string save_bytes() const = 0;
    /// For a link: the course and the inputs alone or, where those would pass `most_bytes` or were recorded
    /// under other rules, the course and a trace. `watch` takes it. A course that is not built in may pass
    /// the limit by itself.
    virtual std::string brief_bytes(std::size_t most_bytes = SIZE_MAX) const = 0;
    /// Empty unless the run came from such bytes with no inputs, and so has no length.
    virtual const Trace& trace() const = 0;

    /// The file of the run that this one is racing, which its saves keep; empty for none.
    virtual std::string ghost_bytes() const = 0;
    virtual void set_ghost_bytes(std::string_view bytes) = 0;
};

}  // namespace carom::replay
