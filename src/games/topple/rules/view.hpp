#pragma once

/// All that a player can see. What moves has its place of one tick earlier too, to be drawn between the two.

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/game.hpp"
#include "games/topple/rules/level.hpp"
#include "games/topple/rules/perks.hpp"

namespace carom::topple {

inline constexpr std::size_t max_balls = 6;
inline constexpr std::size_t max_fragments = 30;
inline constexpr std::size_t max_shots = 40;
inline constexpr std::size_t max_cargo = 12;
inline constexpr int max_lives = 6;
inline constexpr int levels_in_run = 9;

struct Pose {
    Vec2 position;
    Vec2 previous;
    float angle = 0;
    float previous_angle = 0;

    Vec2 position_at(float blend) const { return mix(previous, position, blend); }
    float angle_at(float blend) const { return mix(previous_angle, angle, blend); }
    Vec2 velocity() const { return (position - previous) * tick_rate; }
};

enum class Standing : std::uint8_t {
    up,
    down,  ///< Debris below the line, which the ball passes through and the tray can catch.
    gone,  ///< Broken, caught, or out of the field.
};

/// Its shape, and whether it is fixed, are those of the level's piece in the same place.
struct Piece : Pose {
    Standing standing = Standing::up;
    Material material = Material::wood;  ///< A perk can change it.
    int hits = 0;                        ///< That it can take when whole; 0 if nothing breaks it.
    int damage = 0;
    int burning_ticks = 0;  ///< For how long it has been alight; 0 if it is not.
    int fuse_ticks = 0;     ///< Until an explosive that has been set off blasts; 0 if it is not.
    bool gilded = false;
};

/// The state of the level's joint in the same place.
struct Link {
    bool whole = true;
    int damage = 0;

    friend bool operator==(const Link&, const Link&) = default;
};

/// A part of something that broke. The ball passes through it, and it is soon gone.
struct Fragment : Pose {
    Material material = Material::glass;
    std::array<Vec2, 3> corners;  ///< Anticlockwise about its position.
    int ticks_left = 0;
};

enum class Charge : std::uint8_t { none, ricochet, drill, bomb };

struct Ball {
    Vec2 position;
    Vec2 previous;
    Vec2 heading{0, 1};  ///< Of a waiting ball, the aim, which swings.
    float speed = 0;
    bool waiting = false;          ///< On the tray.
    Charge charge = Charge::none;  ///< What a perk adds to its next hit.
    bool homing = false;           ///< It has struck nothing for long, and steers toward the building.
    std::optional<Pose> weight;    ///< The wrecking ball.
};

enum class ShotKind : std::uint8_t { pebble, cargo, splinter, rock, meteor, rubble };

/// What a perk throws. It flies straight, and ends at the first piece. Rubble is a rival's, and passes the
/// building on its way to the tray.
struct Shot {
    Vec2 position;
    Vec2 previous;
    Vec2 velocity;
    ShotKind kind = ShotKind::pebble;
    Material material = Material::stone;
};

struct Cargo {
    int piece = 0;  ///< A place in the level's list, for its shape.
    Material material = Material::wood;
    bool gilded = false;

    friend bool operator==(const Cargo&, const Cargo&) = default;
};

struct Tray {
    float x = 0;
    float previous_x = 0;
    float width = 0;
    std::vector<Cargo> cargo;  ///< Oldest first. The next return of a ball banks it.
};

/// What a second player brings to the field. The two share all else.
struct Partner {
    Tray tray;
    int server = 0;  ///< On whose tray a waiting ball rides.
    int scorer = 0;  ///< Who sent a ball up last.
};

enum class Medal : std::uint8_t {
    flawless,     ///< No life was lost.
    big_fall,     ///< A chain reached the level's par.
    clean_sweep,  ///< Everything came down.
};
inline constexpr std::array<std::string_view, 3> medal_names{"flawless", "big_fall", "clean_sweep"};

/// Of a level that was cleared.
struct LevelResult {
    int level = 0;           ///< A place in the setup's levels.
    int ticks = 0;           ///< From its start to its winning fall.
    std::int64_t score = 0;  ///< With the bonus.
    int bonus = 0;           ///< For the medals.
    int best_chain = 0;
    int medals = 0;  ///< A bit for each.

    bool has(Medal medal) const { return (medals >> static_cast<int>(medal) & 1) != 0; }
    friend bool operator==(const LevelResult&, const LevelResult&) = default;
};

enum class Phase : std::uint8_t {
    playing,
    finale,    ///< The level is won. For a few seconds more the ball cannot be lost, and the rest may fall.
    choosing,  ///< It waits for `Input::pick`.
    over,
};

struct Target {
    Vec2 point;
    bool is_joint = false;
    std::size_t place = 0;  ///< Among the joints or the pieces.
};

struct View {
    Phase phase = Phase::playing;
    Outcome outcome = Outcome::playing;
    int ticks = 0;
    int phase_ticks = 0;

    std::vector<int> route;  ///< The run's levels, as places in the setup's.
    int stage = 0;           ///< A place in `route`.
    std::shared_ptr<const Level> level;
    std::vector<LevelResult> results;

    std::vector<Piece> pieces;
    std::vector<Link> links;
    std::vector<Fragment> fragments;
    std::vector<Ball> balls;
    std::vector<Shot> shots;
    Tray tray;
    std::optional<Partner> partner;
    /// Where a rival sends rubble: for how much longer the tray is narrower from a hit.
    std::optional<int> dent_ticks;

    int lives = 0;  ///< With the ball in play.
    std::int64_t score = 0;
    int chain = 0;  ///< Pieces that have come down, each within a second of the last.
    int best_chain = 0;
    int savings = 0;          ///< Cargo banked toward the next life.
    int price_of_life = 0;    ///< What `savings` must reach.
    std::vector<Perk> perks;  ///< In the order of picking.
    std::vector<Perk> offer;
    bool has_net = false;
    /// With a ball in flight, since anything was last worn, broken or brought down.
    int stall_ticks = 0;
    int longest_stall_ticks = 0;

    int players() const { return partner ? 2 : 1; }
    const Tray& tray_of(int player) const { return player == 0 ? tray : partner->tray; }
    Tray& tray_of(int player) { return player == 0 ? tray : partner->tray; }
    const Tray& serving_tray() const { return tray_of(partner ? partner->server : 0); }
    const Tray& tray_near(float x) const;

    bool has(Perk perk) const;
    bool can_launch() const;
    float ball_radius() const;
    /// Of a ball in free flight.
    float ball_speed() const;
    /// The mirror perk's tray, which has the same top.
    std::optional<Tray> second_tray() const;
    /// Where a ball's moon is, `blend` of the way from the last tick but one to the last.
    Vec2 moon_of(const Ball& ball, float blend = 1) const;

    int cores() const;
    int cores_up() const;
    /// Of the pieces that count.
    int pieces_counted() const;
    int pieces_down() const;
    /// How many win the level, cores or not. Nothing for a boss.
    std::optional<int> pieces_to_win() const;
    /// Whether a joint is one of those that must go before a boss's cores can be harmed.
    bool guards_core(std::size_t joint) const;
    int guards() const;
    int guards_left() const;
    bool is_shielded() const { return guards_left() > 0; }
    /// The guard's bolt or line that is nearest to a point or, once there are none, the nearest core.
    std::optional<Target> target_near(Vec2 point) const;
    /// The piece that is about to win the level by falling past the line.
    std::optional<std::size_t> winning_fall() const;

    /// A point of the level, which a piece has carried along since; with no piece, the point itself.
    Vec2 carried(std::optional<int> piece, Vec2 point, float blend = 1) const;
    /// Of a joint: from end to end, by way of any pulleys.
    std::vector<Vec2> path_of(std::size_t joint, float blend = 1) const;
};

inline constexpr float weight_radius = 0.5f;
inline constexpr float moon_radius = 0.25f;
/// Of its speed, for a ball under a parachute.
inline constexpr float parachute_share = 0.85f;
/// Each gutter reaches this far from its wall.
inline constexpr float gutter_width = 1.6f;

}  // namespace carom::topple
