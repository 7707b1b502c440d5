#include "games/breakout/rules/bricks.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <carom/sweep.hpp>

#include "games/breakout/rules/drops.hpp"

namespace carom::breakout {
namespace {

enum class Cause : std::uint8_t { ball, shot, blast, bomb };

int worth_of(const BrickStyle& style) {
    switch (style.kind) {
        case BrickKind::healing: return 2 * style.hits;
        case BrickKind::explosive:
        case BrickKind::bomb:
        case BrickKind::growing: return style.hits + 1;
        case BrickKind::barrier:
        case BrickKind::scatter: return 10;
        default: return style.hits;
    }
}

void schedule_healing(State& state, int id) {
    const Brick& brick = state.view.bricks[id];
    if (brick.kind != BrickKind::healing || brick.hits_left >= brick.full_hits) return;
    state.secrets[id].heal_tick = state.view.ticks + ticks_in(state.view.rules.bricks.heal_seconds);
    state.heals.push_back({state.secrets[id].heal_tick, id});
}

int add_brick(State& state, const BrickDef& def) {
    View& view = state.view;
    const BrickStyle& style = def.style;
    const int id = static_cast<int>(view.bricks.size());
    const Vec2 half = def.box.size() * 0.5f;
    const bool heals = style.kind == BrickKind::healing;
    view.bricks.push_back({.box = def.box,
                           .kind = style.kind,
                           .colour = style.colour,
                           .hits_left = style.hits,
                           .full_hits = heals ? std::max(style.hits, view.rules.bricks.heal_to) : style.hits,
                           .corner_radius = std::min({view.rules.bricks.corner_radius, half.x, half.y})});
    view.standing_bricks.insert(id, def.box);
    state.secrets.push_back({.bonus = def.bonus,
                             .grown = style.grown,
                             .worth = view.rules.score.by_toughness ? worth_of(style) : 1});
    if (must_clear(style.kind)) {
        ++view.bricks_total;
        ++view.bricks_left;
        if (!style.grown) ++state.original_bricks_left;
    }
    schedule_healing(state, id);
    return id;
}

BrickStyle rolled(BrickStyle style, const Level& level, Random& random) {
    constexpr int hard_hits = 3;
    if (style.kind != BrickKind::plain) return style;
    if (random.chance(level.hard_chance)) {
        style.kind = BrickKind::hard;
        style.hits = std::max(style.hits, hard_hits);
    } else if (random.chance(level.explosive_chance)) {
        style.kind = BrickKind::explosive;
    }
    return style;
}

/// In the order of their ids, so that no rule depends on how the index is laid out.
std::vector<int> standing_in(const View& view, const Aabb& area) {
    std::vector<int> ids;
    view.standing_bricks.for_each_in(area, [&](int id) { ids.push_back(id); });
    std::ranges::sort(ids);
    return ids;
}

bool has_room_for(const View& view, const Aabb& box) {
    // Bricks that only touch, give or take rounding, leave each other room.
    const Aabb inner = box.grown(-0.01f);
    const Aabb allowed{{0, 0}, {view.rules.field.x, view.rules.lowest_brick_edge()}};
    if (!allowed.contains(inner.min) || !allowed.contains(inner.max)) return false;
    const auto is_in_the_way = [&](const Ball& ball) {
        return clearance(ball.position, box).distance < view.rules.ball.radius;
    };
    return std::ranges::none_of(view.balls, is_in_the_way) && standing_in(view, inner).empty();
}

std::optional<Power> take_loose_bonus(State& state, const Aabb& box) {
    const auto found = std::ranges::find_if(
        state.loose_bonuses, [&](const LooseBonus& bonus) { return box.contains(bonus.position); });
    if (found == state.loose_bonuses.end()) return std::nullopt;
    const Power power = found->power;
    state.loose_bonuses.erase(found);
    return power;
}

void grow_around(State& state, const Aabb& parent, Events& events) {
    static constexpr std::array colours{rgb::green,  rgb::blue,  rgb::amber,
                                        rgb::purple, rgb::white, rgb::teal};
    const Vec2 pitch = parent.size() + state.level().grid.gap;
    for (const float down : {-pitch.y, 0.0f, pitch.y}) {
        for (const float right : {-pitch.x, 0.0f, pitch.x}) {
            const Aabb box{parent.min + Vec2{right, down}, parent.max + Vec2{right, down}};
            if (box == parent || !has_room_for(state.view, box)) continue;
            const Rgb colour = colours[state.random.below(colours.size())];
            const int id =
                add_brick(state, {box, {.colour = colour, .grown = true}, take_loose_bonus(state, box)});
            events.emplace_back(BrickGrown{box, id});
        }
    }
}

std::int64_t points_for(const State& state, int id, Cause cause) {
    const View& view = state.view;
    const ScoreRules& score = view.rules.score;
    const std::int64_t worth = state.secrets[id].worth;
    if (cause == Cause::blast) return worth * score.blast;
    const int combo = cause == Cause::ball ? std::min(view.combo, score.combo_limit) : 0;
    return (worth * score.brick + score.combo * combo) * (score.times_level ? view.counted_level() : 1);
}

/// The damage that one touch, shot or bomb starts, with the chain of blasts that follows from it.
class Demolition {
public:
    Demolition(State& state, Events& events) : state_(state), view_(state.view), events_(events) {}

    void chip(int id, Vec2 position, Cause cause) {
        Brick& brick = view_.bricks[id];
        if (brick.hits_left == 1) return shatter(id, cause);
        note_damage();
        --brick.hits_left;
        events_.emplace_back(BrickDamaged{position, id, brick.kind, brick.colour});
        if (brick.kind == BrickKind::invisible) {
            brick.kind = BrickKind::hard;
            brick.full_hits = brick.hits_left;
        }
        schedule_healing(state_, id);
    }

    void shatter(int id, Cause cause) {
        note_damage();
        remove(id);
        // A copy, since growth adds to the list.
        const Brick brick = view_.bricks[id];
        if (cause == Cause::ball) view_.best_combo = std::max(view_.best_combo, ++view_.combo);
        const int points = award(view_, points_for(state_, id, cause));
        events_.emplace_back(
            BrickBroken{brick.box, brick.kind, brick.colour, points, cause == Cause::ball ? view_.combo : 0});
        release_drop(state_, brick.box.centre(), state_.secrets[id].bonus, cause == Cause::ball);

        if (brick.kind == BrickKind::explosive) blasts_.push_back(brick.box);
        if (brick.kind == BrickKind::growing) grow_around(state_, brick.box, events_);
        if (brick.kind == BrickKind::bomb || (cause == Cause::ball && view_.has(Power::bomb_ball)))
            state_.fuses.push_back({view_.ticks + ticks_in(view_.rules.bricks.fuse_seconds), id});
    }

    /// Each blast comes from a brick that is gone, so the chain ends.
    void run_blasts() {
        const BrickRules& rules = view_.rules.bricks;
        for (std::size_t next = 0; next < blasts_.size(); ++next) {
            const Aabb from = blasts_[next];
            events_.emplace_back(Blast{from.centre(), rules.blast_radius});
            for (const int id : standing_in(view_, from.grown(rules.blast_radius))) {
                const Brick& brick = view_.bricks[id];
                if (must_clear(brick.kind) && blast_reaches(from, brick.box, rules))
                    chip(id, brick.box.centre(), Cause::blast);
            }
        }
    }

private:
    void note_damage() {
        state_.stall_ticks = 0;
        state_.ticks_without_damage = 0;
    }

    void remove(int id) {
        Brick& brick = view_.bricks[id];
        brick.hits_left = 0;
        view_.standing_bricks.erase(id, brick.box);
        if (!must_clear(brick.kind)) return;
        --view_.bricks_left;
        if (!state_.secrets[id].grown) --state_.original_bricks_left;
    }

    State& state_;
    View& view_;
    Events& events_;
    std::vector<Aabb> blasts_;
};

void set_off_bomb(State& state, int bomb, Events& events) {
    const Aabb box = state.view.bricks[bomb].box;
    events.emplace_back(Blast{box.centre(), length(box.size() + state.level().grid.gap)});
    Demolition demolition(state, events);
    for (const int id : standing_in(state.view, neighbourhood(box, state.level().grid))) {
        if (must_clear(state.view.bricks[id].kind)) demolition.shatter(id, Cause::bomb);
    }
    demolition.run_blasts();
}

void heal(State& state, BrickTimer due, Events& events) {
    Brick& brick = state.view.bricks[due.brick];
    // A later hit has put the healing off, and made an appointment of its own.
    if (!brick.standing() || state.secrets[due.brick].heal_tick != due.tick) return;
    state.secrets[due.brick].heal_tick = 0;
    ++brick.hits_left;
    events.emplace_back(BrickHealed{brick.box, due.brick});
    schedule_healing(state, due.brick);
}

std::optional<BrickTimer> take_due(std::deque<BrickTimer>& queue, std::int64_t now) {
    if (queue.empty() || queue.front().tick > now) return std::nullopt;
    const BrickTimer due = queue.front();
    queue.pop_front();
    return due;
}

}  // namespace

void build_bricks(State& state) {
    const Level& level = state.level();
    View& view = state.view;
    view.bricks.clear();
    view.standing_bricks = BrickIndex(view.rules.field, level.bricks);
    state.secrets.clear();
    state.fuses.clear();
    state.heals.clear();
    state.loose_bonuses = level.loose_bonuses;
    view.bricks_total = view.bricks_left = state.original_bricks_left = 0;
    for (const BrickDef& def : level.bricks)
        add_brick(state, {def.box, rolled(def.style, level, state.random), def.bonus});
    state.original_bricks = state.original_bricks_left;
}

void fill_a_gap(State& state, Events& events) {
    constexpr Rgb slate = 0x8088b0;
    std::vector<Aabb> gaps;
    for (const Brick& brick : state.view.bricks) {
        if (!brick.standing() && has_room_for(state.view, brick.box)) gaps.push_back(brick.box);
    }
    if (gaps.empty()) return;
    const Aabb box = gaps[state.random.below(static_cast<int>(gaps.size()))];
    events.emplace_back(BrickGrown{box, add_brick(state, {box, {.colour = slate, .grown = true}})});
}

Strike strike_with_ball(State& state, int brick, Vec2 position, Events& events) {
    const View& view = state.view;
    const BrickKind kind = view.bricks[brick].kind;
    const bool pierces = view.has(Power::energy) && kind != BrickKind::wall;
    const Strike success = pierces ? Strike::pierced : Strike::damaged;
    if (!view.bricks[brick].standing()) return success;
    if (!pierces && (!must_clear(kind) ||
                     (view.has(Power::weak) && state.random.chance(view.rules.powers.weak_chance)))) {
        events.emplace_back(BrickResisted{position, brick, kind});
        return Strike::resisted;
    }
    Demolition demolition(state, events);
    if (pierces || view.has(Power::bomb_ball)) {
        demolition.shatter(brick, Cause::ball);
    } else {
        demolition.chip(brick, position, Cause::ball);
    }
    demolition.run_blasts();
    return success;
}

void strike_with_shot(State& state, int brick, Vec2 position, Events& events) {
    const Brick& target = state.view.bricks[brick];
    if (!target.standing()) return;
    if (!must_clear(target.kind)) {
        events.emplace_back(BrickResisted{position, brick, target.kind});
        return;
    }
    Demolition demolition(state, events);
    demolition.chip(brick, position, Cause::shot);
    demolition.run_blasts();
}

void keep_appointments(State& state, Events& events) {
    while (const auto due = take_due(state.fuses, state.view.ticks)) set_off_bomb(state, due->brick, events);
    while (const auto due = take_due(state.heals, state.view.ticks)) heal(state, *due, events);
}

Aabb neighbourhood(const Aabb& box, const Grid& grid) {
    // Halfway into the next place, so that it also suits bricks that are a little off the grid.
    return Aabb::around(box.centre(), box.size() + grid.gap);
}

bool blast_reaches(const Aabb& from, const Aabb& to, const BrickRules& rules) {
    return length(to.centre() - from.centre()) <= rules.blast_radius;
}

int award(View& view, std::int64_t points) {
    const double scaled = static_cast<double>(points) * view.rules.score.factor;
    const int paid = static_cast<int>(std::min<double>(std::round(scaled), std::numeric_limits<int>::max()));
    view.score += paid;
    return paid;
}

}  // namespace carom::breakout
