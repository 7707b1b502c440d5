#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/game.hpp"
#include "io/scores.hpp"

namespace carom::io {

/// What a list of replays says about a run.
struct RunInfo {
    Course course;
    std::string pack;          ///< The pack's name, for people.
    std::int64_t started = 0;  ///< Seconds since 1970, UTC; 0 if unknown.
    bool practice = false;     ///< Rewound, slowed, tuned, taken over or flown by an autopilot.
    std::int64_t score = 0;    ///< As in a `Record`.
    std::int64_t ticks = 0;
    Outcome outcome = Outcome::playing;
};

/// Whether these bytes start as a replay or a run's brief bytes do, even if they are damaged further on.
bool starts_as_replay(std::string_view bytes);

/// Of a replay, a run's brief bytes or a save. It is quick: it unpacks no track.
Result<RunInfo> read_run_info(const Source& source);

/// The record that such a file starts with.
std::string pack_run_info(const RunInfo& info);

}  // namespace carom::io
