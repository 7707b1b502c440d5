#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "games/topple/format/unlocks.hpp"
#include "games/topple/screens/match.hpp"
#include "replay/run_library.hpp"
#include "support/rig.hpp"

namespace carom::testing {

using ToppleRun = replay::Run<topple::Game>;

/// The expert's play up to the first tick that is `wanted`, as a person's fair run. It takes the first seed
/// that gets there, so that no test depends on the tuning.
inline ToppleRun played_until(topple::Setup setup, const std::function<bool(const topple::View&)>& wanted) {
    for (setup.seed = 1; setup.seed <= 20; ++setup.seed) {
        ToppleRun run(setup,
                      {.course = topple::course_of(setup), .pack = std::string(topple::campaign_name)});
        topple::Pilot pilot(PilotKind::expert, setup.seed);
        const auto view = [&]() -> const topple::View& { return run.game().view(); };
        while (!wanted(view()) && view().outcome == Outcome::playing &&
               view().ticks < topple::ticks_in(300)) {
            topple::Events events;
            run.step(pilot.steer(view()), events);
        }
        if (wanted(view())) return run;
    }
    throw std::runtime_error("the expert never gets there");
}

/// The level is won, and ends by itself within seconds.
inline bool in_finale(const topple::View& view) {
    return view.phase == topple::Phase::finale;
}

inline topple::Setup first_run() {
    topple::Setup setup = topple::setup_for(topple::campaign().levels, std::nullopt, 1);
    setup.open_perks = topple::open_perks({});
    setup.teaches = true;
    return setup;
}

inline topple::Setup level_alone(int place) {
    return topple::setup_for(topple::campaign().levels, place, 1);
}

inline std::string count_of(int place, std::string_view what) {
    return fmt::format("topple/level/{}/{}", topple::campaign().ids.at(place), what);
}

inline std::string title_of(int place) {
    return topple::campaign().levels->at(place).title.in(default_language);
}

struct CampaignRig : Rig {
    using Rig::Rig;

    const topple::Game& simulation() {
        return dynamic_cast<const ui::ToppleMatch&>(game().match()).simulation();
    }
    const topple::View& view() { return simulation().view(); }
    const replay::AnyRun& recorded() { return game().match().run(); }
    /// As the next start of the program would find it.
    io::Progress stored_progress() {
        io::Store store(host.storage());
        return replay::Profile(store).progress();
    }

    void open_menu() {
        use("Topple");
        frame();
    }

    /// Opens a run by Continue, as if it had been left there. It is then paused.
    void continue_from(const ToppleRun& left) {
        replay::RunLibrary library(context().store);
        library.store(library.new_id(), left);
        app.suspend();
        frame();
        use("Continue");
        frame();
    }

    void wait_for(const std::function<bool()>& done) {
        for (int frames = 0; !done(); ++frames) {
            if (frames == 4000) throw std::runtime_error("it did not happen");
            frame(0.05f);
        }
    }

    /// From a pause in a finale.
    void finish_level() {
        use("Resume");
        wait_for([this] { return !in_finale(view()); });
    }

    void await_result() {
        wait_for([this] { return shows("Play again"); });
    }

    void restart_by_key() {
        for (int presses = 0; presses < 2; ++presses) press(ui::key::letter('r'));
    }
};

}  // namespace carom::testing
