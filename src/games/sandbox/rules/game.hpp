#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/game.hpp"
#include "core/random.hpp"
#include "games/sandbox/rules/events.hpp"
#include "games/sandbox/rules/input.hpp"
#include "games/sandbox/rules/view.hpp"

namespace carom::sandbox {

/// A world of the engine, and the edits that a player can make to it.
class Game {
public:
    using Input = sandbox::Input;
    using Events = sandbox::Events;
    using View = sandbox::View;

    static constexpr int revision = 3;
    static constexpr int ticks_per_second = 60;

    /// The engine must accept the scene, as it does any that was read from a file.
    explicit Game(const Scene& scene, std::uint64_t seed = 1);

    void step(const Input& input, Events& events);

    const View& view() const { return view_; }
    Outcome outcome() const { return Outcome::playing; }
    std::uint64_t hash() const;
    /// About what a copy holds.
    std::size_t snapshot_bytes() const;

    /// Makes the parts to come follow those of `other` as well.
    void count_on_from(const Game& other) {
        view_.last_serial = std::max(view_.last_serial, other.view_.last_serial);
        view_.last_link_serial = std::max(view_.last_link_serial, other.view_.last_link_serial);
    }

private:
    void make(const Add& edit, Events& events);
    void make(const Spawn& edit, Events& events);
    void make(const Pour& edit, Events& events);
    void make(const Erase& edit, Events& events);
    void make(const Move& edit, Events& events);
    void make(const Alter& edit, Events& events);
    void make(const Join& edit, Events& events);
    void make(const SetDial& edit, Events& events);
    void make(const Grab& edit, Events& events);
    void make(const Pull& edit, Events& events);
    void make(const Release& edit, Events& events);
    void make(const Steer& edit, Events& events);

    void steady_grip(Events& events);
    void note_velocities();
    void drop_broken_links(Events& events);
    void report_hardest_impact(Events& events) const;
    void erase_strays(Events& events);

    View view_;
    Random random_;
    std::int64_t ticks_ = 0;
    std::size_t colours_used_ = 0;
};

static_assert(carom::Game<Game>);

}  // namespace carom::sandbox
