#pragma once

#include <cstdint>
#include <vector>

#include <carom/math.hpp>

#include "games/topple/rules/materials.hpp"
#include "games/topple/rules/perks.hpp"

namespace carom::topple {

/// Each names the members that it sets besides `point`. Stored by number: add to the end.
enum class EventKind : std::uint8_t {
    launched,
    returned,     ///< The tray sent a ball back up.
    bounced,      ///< A ball met a wall or the ceiling.
    struck,       ///< A ball or a perk hit a piece: `material`, and the impulse in N s, up to about 100, as
                  ///< `size`.
    collided,     ///< Two pieces met: likewise. Only a tick's two hardest are reported.
    broke,        ///< A piece or shelf went to bits: `material`, and its reach in metres as `size`.
    blasted,      ///< Its radius as `size`.
    joint_worn,   ///< `count` hits are left.
    joint_broke,  ///< `count` is 1 for a line, and 0 for a bolt.
    shield_hit,   ///< A boss's core turned a hit away.
    shield_fell,
    fell,       ///< A piece that counts is down or broken: `material`, its place in the chain as `count`,
                ///< `points`.
    chained,    ///< A chain of `count` has ended, with `points` in all.
    caught,     ///< `material`. The tray now holds `count`.
    banked,     ///< `count` pieces of cargo gave `points`.
    spilled,    ///< `count` pieces of cargo went with a lost ball.
    ball_lost,  ///< `count` is 1 if it was the last in play, which costs a life.
    life_gained,
    saved,       ///< The floor turned a ball back.
    sparked,     ///< A ball that had struck nothing for long arced `to` what must be struck next.
    perk_acted,  ///< `perk`, and for one that reaches somewhere, such as lightning or a gust, `to`.
    level_began,
    level_won,    ///< The finale begins. `point` is that of the winning fall.
    level_ended,  ///< Its medals and bonus are in `View::results`.
    picked,       ///< `perk`.
    run_won,
    run_lost,
};

struct Event {
    EventKind kind = EventKind::launched;
    Vec2 point;
    Material material = Material::wood;
    float size = 0;
    int count = 0;
    int points = 0;
    Perk perk = Perk::wrecking_ball;
    Vec2 to;

    friend bool operator==(const Event&, const Event&) = default;
};

struct Events : std::vector<Event> {};

}  // namespace carom::topple
