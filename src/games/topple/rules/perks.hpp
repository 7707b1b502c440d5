#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace carom::topple {

/// Stored by number: add to the end.
enum class Perk : std::uint8_t {
    // Of the ball.
    wrecking_ball,  ///< An iron weight trails the ball on a chain.
    heavy_ball,     ///< The ball is heavy enough to plough through stone.
    big_ball,       ///< The ball is half as wide again.
    twins,          ///< A level's first serve is two balls.
    fireball,       ///< Wood that it strikes burns through, and the fire spreads.
    frostbite,      ///< Stone and wood that it strikes turn to ice.
    drill,          ///< Every third return drills through the first shelf or bolt that it meets.
    second_wind,    ///< A shot that has struck nothing turns back up at the line, once.
    seeker,         ///< The ball swerves toward a core nearby, and wears that far faster.
    time_bomb,      ///< Every fourth return arms the ball, which blasts what it strikes next.
    lightning,      ///< A shot's first hit arcs on to two pieces nearby.
    ricochet,       ///< A bounce off a wall charges the ball, whose next hit counts double and shoves.
    moon,           ///< A moon circles the ball, and strikes too.
    vortex,         ///< The ball drags loose pieces after it.
    // Of the tray.
    magnet,      ///< The tray draws debris to itself.
    wide_tray,   ///< The tray is wider by a fifth.
    glue,        ///< A ball that lands on the tray's middle sticks, to be aimed anew.
    safety_net,  ///< A net saves one ball, and is mended for each boss.
    cannon,      ///< Cargo that is banked is fired back at the building.
    sight,       ///< A line shows where the ball will land.
    mirror,      ///< A small second tray mirrors the first.
    slingshot,   ///< The tray shoots a pebble every few seconds.
    tractor,     ///< The tray bends a falling ball toward itself.
    gutters,     ///< Both bottom corners return the ball.
    hoarder,     ///< The tray grows with the cargo banked in a level, until a ball is lost.
    sweet_spot,  ///< A return from the tray's very middle fires a fan of pebbles.
    parachute,   ///< The ball falls slowly below the line.
    // Of the building.
    sapper,      ///< Two pieces of each level are explosives.
    fission,     ///< A blast or the fall of a core releases another ball.
    glassworks,  ///< A third of all stone and wood is glass.
    shrapnel,    ///< Whatever breaks throws splinters that strike.
    gale,        ///< A gust shoves the building every few seconds.
    rockfall,    ///< A ball that reaches the ceiling brings rocks down.
    avalanche,   ///< A piece that lands hard wears what it lands on, shelves too.
    hydra,       ///< A chain of six releases another ball.
    revenge,     ///< A lost ball comes back as three meteors.
    midas,       ///< What the ball strikes turns to gold, and is worth three times as much as cargo.
    // With a price.
    powder_keg,  ///< Every other shot blasts what it strikes first, but the tray is narrower.
    all_in,      ///< Points and cargo count double, but the ball is faster.
    pawnshop,    ///< Two spare balls now, but each later offer has one perk fewer.
};

inline constexpr std::size_t perk_count = 40;

/// In reports, and in the catalogue's tables `topple_perk` and `topple_perk_help`.
inline constexpr std::array<std::string_view, perk_count> perk_names{
    "wrecking_ball", "heavy_ball", "big_ball",   "twins",      "fireball",   "frostbite", "drill",
    "second_wind",   "seeker",     "time_bomb",  "lightning",  "ricochet",   "moon",      "vortex",
    "magnet",        "wide_tray",  "glue",       "safety_net", "cannon",     "sight",     "mirror",
    "slingshot",     "tractor",    "gutters",    "hoarder",    "sweet_spot", "parachute", "sapper",
    "fission",       "glassworks", "shrapnel",   "gale",       "rockfall",   "avalanche", "hydra",
    "revenge",       "midas",      "powder_keg", "all_in",     "pawnshop"};

constexpr std::string_view name_of(Perk perk) {
    return perk_names[static_cast<std::size_t>(perk)];
}

constexpr bool has_price(Perk perk) {
    return perk >= Perk::powder_keg && perk <= Perk::pawnshop;
}

/// A bit for each perk.
using PerkSet = std::uint64_t;

constexpr PerkSet bit_of(Perk perk) {
    return PerkSet{1} << static_cast<unsigned>(perk);
}

inline constexpr PerkSet all_perks = (PerkSet{1} << perk_count) - 1;

}  // namespace carom::topple
