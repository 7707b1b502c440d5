#pragma once

#include <optional>

#include "games/sandbox/pilot.hpp"
#include "play/tick_clock.hpp"
#include "screens/sandbox/cursor.hpp"
#include "screens/sandbox/hand.hpp"
#include "screens/sandbox/layout.hpp"
#include "screens/sandbox/panel.hpp"

namespace carom::screens::workshop {

class SandboxScreen final : public Screen {
public:
    SandboxScreen(play::Store& store, const Document& document, std::uint64_t seed,
                  std::optional<PilotKind> pilot = {});

    void frame(Context& context) override;
    void suspend(Context& context) override;

    const Desk& desk() const { return desk_; }

private:
    /// The buttons that lie over the stage. Returns where they are.
    std::vector<Aabb> stage_buttons(Context& context, const Layout& layout, Tip& tip);
    void run_time(Context& context);
    void seek();
    void tick(Context& context);
    void sound(Context& context, const sandbox::Bumped& bump);

    Desk desk_;
    Cursor cursor_;
    Hand hand_;
    Panel panel_;
    play::TickClock clock_{sandbox::Game::ticks_per_second};
    std::optional<sandbox::Pilot> pilot_;
    std::vector<Aabb> covered_;
    int steering_ = 0;
    float seconds_to_sound_ = 0.0f;
    float ticks_dropped_ = 0.0f;  ///< Lately: it decays.
};

}  // namespace carom::screens::workshop
