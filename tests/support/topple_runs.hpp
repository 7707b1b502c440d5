#pragma once

/// Runs of Topple that reach a state at once, and the way to play on from there in the app.

#include <memory>

#include "app/requests.hpp"
#include "games/topple/format/traits.hpp"
#include "replay/run.hpp"
#include "support/rig.hpp"

namespace carom::testing {

using ToppleRun = replay::Run<topple::Game>;

inline ToppleRun topple_run(const topple::Setup& setup) {
    return {setup, {.course = topple::course_of(setup), .pack = "test"}};
}

/// Nothing holds its one gem, so it is won a second after it begins, with no launch.
inline topple::Level falling_gem() {
    return {.pieces = {{.position = {6, 13}, .material = topple::Material::core}}};
}

/// Two levels of `falling_gem`, at the tick in which the perks are offered between them.
inline ToppleRun run_at_offer() {
    ToppleRun run =
        topple_run(topple::setup_for(std::make_shared<const topple::Levels>(2, falling_gem()), {}, 1));
    topple::Events events;
    while (run.game().view().phase != topple::Phase::choosing) run.step({}, events);
    return run;
}

/// It returns as the countdown ends.
inline void resume_topple(Rig& rig, const ToppleRun& run) {
    rig.context().store.replace("saves/test.save", run.save_bytes());
    rig.context().ask(ui::ContinueRun{"saves/test.save"});
    rig.run(0.1f);
    rig.use(rig.context().tr("game.resume"));
    while (rig.game().match().run().position() == run.position()) rig.frame(0.05f);
}

}  // namespace carom::testing
