#pragma once

#include <stdexcept>
#include <string>

#include "games/balance/format/launch.hpp"
#include "games/balance/format/traits.hpp"
#include "games/breakout/format/launch.hpp"
#include "games/breakout/format/traits.hpp"
#include "io/container.hpp"
#include "replay/run.hpp"

namespace carom::testing {

using BreakoutRun = replay::Run<breakout::Game>;
using BalanceRun = replay::Run<balance::Game>;

template <class T>
T must(io::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message());
    return std::move(*result);
}

template <class T>
std::string refusal(const io::Result<T>& result) {
    return result ? "(accepted)" : result.error().reason();
}

inline io::Source corpus_file(const std::string& name) {
    return must(io::read_file(CAROM_SOURCE_DIR "/tests/corpus/" + name));
}

inline breakout::Setup breakout_of(const Launch& launch) {
    return must(breakout::setup_of(must(breakout::load_named_pack(launch)), launch));
}

inline balance::Setup balance_of(const Launch& launch) {
    return must(balance::setup_of(must(balance::load_named_pack(launch)), launch));
}

/// A hand on a mouse: an autopilot's aim with a tremor, so that the input changes in every tick.
class StageInput {
public:
    breakout::Input steer(const breakout::View& view) {
        breakout::Input input = breakout_.steer(view);
        input.target = static_cast<std::int16_t>(input.target.value_or(1600) + tremor());
        return input;
    }

    balance::Input steer(const balance::View& view) {
        balance::Input input = balance_.steer(view);
        input.tilt = static_cast<std::int16_t>(input.tilt + tremor());
        return input;
    }

    template <Game G>
    void play(replay::Run<G>& run, int ticks) {
        typename G::Events events;
        for (int tick = 0; tick < ticks; ++tick) run.step(steer(run.game().view()), events);
    }

private:
    int tremor() { return random_.below(33) - 16; }

    breakout::Pilot breakout_{PilotKind::expert, 1};
    balance::Pilot balance_{PilotKind::expert, 1};
    Random random_{5};
};

template <Game G>
replay::Run<G> played(const typename replay::Run<G>::Setup& setup, int ticks) {
    replay::Run<G> run(setup, {.pack = "pack"});
    StageInput().play(run, ticks);
    return run;
}

/// A file with another record in the place of its first that has the same tag.
inline io::Source with_record(io::Source file, const std::string& record) {
    for (const std::string_view old : must(read_container(file)).records) {
        if (io::tag_of(old) != io::tag_of(record)) continue;
        file.bytes.replace(old.data() - file.bytes.data(), old.size(), record);
        break;
    }
    return file;
}

/// A file as a release with other rules would have labelled it.
inline io::Source under_other_rules(const std::string& bytes) {
    io::RunInfo info = must(io::read_run_info({"run", bytes}));
    info.course.revision += 1;
    return with_record({"run", bytes}, pack_run_info(info));
}

}  // namespace carom::testing
