#pragma once

#include <gtest/gtest.h>

#include "games/balance/rules/pilot.hpp"
#include "games/balance/screens/match.hpp"
#include "support/rig.hpp"

namespace carom::testing {

/// A rig with a run of Balance on it.
struct BalanceRig : Rig {
    using Rig::Rig;

    /// Starts a run and waits until the count is over.
    void start(int level, Vec2 pixels = {1280, 720}) {
        display.pixels = pixels;
        if (!app.start({.game = "balance", .level = level, .seed = 1}))
            throw std::runtime_error("no such stage");
        wait_for_play();
    }

    void wait_for_play() {
        const int before = view().ticks;
        for (int frames = 0; frames < 200 && view().ticks == before; ++frames) frame();
    }

    const ui::BalanceMatch& match() { return dynamic_cast<const ui::BalanceMatch&>(game().match()); }
    const balance::View& view() { return match().simulation().view(); }
    /// The pixel that is `offset` field pixels right of the centre.
    Vec2 at(float offset) {
        return match().layout().field.to_pixels(balance::field_centre + Vec2{offset, 80});
    }

    /// The pixel at a share of the way along a row of the tuning panel.
    Vec2 panel_row(int row, float share) {
        const Aabb panel = match().layout().panel;
        return context().viewport.space.to_pixels(
            Vec2{mix(panel.min.x + 16, panel.max.x - 16, share),
                 panel.min.y + (panel.size().y > 480 ? 84.0f : 34.0f) + 50.0f * static_cast<float>(row)});
    }

    /// Plays to the end with the mouse, as an expert would.
    void play_well() {
        balance::Pilot pilot(PilotKind::expert, 1);
        while (game().match().outcome() == Outcome::playing) {
            pilot.steer(view());
            const float share = static_cast<float>(pilot.steer(view()).tilt) / balance::Input::full_tilt;
            move(at(balance::pointer_offset_for(share)));
        }
        run(1.5f);
    }

    void wait_for_result() {
        for (int frames = 0; frames < 1200 && game().match().outcome() == Outcome::playing; ++frames)
            frame(0.05f);
        run(1.5f, 20);
    }
};

}  // namespace carom::testing
