#include "games/breakout/rules/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "games/breakout/rules/brick_index.hpp"
#include "games/breakout/rules/bricks.hpp"

namespace carom::breakout {
namespace {

/// The places that a ball's centre can get to, on a lattice of points over the field.
class BallRoom {
public:
    explicit BallRoom(const Rules& rules) : radius_(rules.ball.radius) {
        // Half a radius finds any passage that is a quarter wider than the ball. A huge field gets less.
        constexpr float most_points_a_side = 1024;
        step_ =
            std::max({radius_ / 2, rules.field.x / most_points_a_side, rules.field.y / most_points_a_side});
        columns_ = static_cast<int>((rules.field.x - 2 * radius_) / step_) + 1;
        rows_ = static_cast<int>((rules.paddle.top - 2 * radius_) / step_) + 1;
        points_.assign(static_cast<std::size_t>(columns_) * rows_, Point::open);
    }

    void block(const Aabb& box) {
        any_in(box.grown(radius_), [](Point& point) {
            point = Point::blocked;
            return false;
        });
    }

    /// Spreads from the paddle's row, a run of open points at a time.
    void flood() {
        std::vector<Cell> seeds{{0, rows_ - 1}};
        while (!seeds.empty()) {
            const Cell seed = seeds.back();
            seeds.pop_back();
            if (!is_open(seed.column, seed.row)) continue;
            int first = seed.column;
            while (is_open(first - 1, seed.row)) --first;
            for (int column = first; is_open(column, seed.row); ++column) {
                points_[seed.row * columns_ + column] = Point::reached;
                for (const int row : {seed.row - 1, seed.row + 1}) {
                    if (is_open(column, row) && (column == first || !is_open(column - 1, row)))
                        seeds.push_back({column, row});
                }
            }
        }
    }

    /// Whether a ball can touch a brick that does not block it.
    bool reaches(const Aabb& box) {
        return any_in(box.grown(0.9f * radius_), [](Point point) { return point == Point::reached; });
    }

private:
    enum class Point : std::uint8_t { open, blocked, reached };

    bool is_open(int column, int row) const {
        return 0 <= column && column < columns_ && 0 <= row && row < rows_ &&
               points_[row * columns_ + column] == Point::open;
    }

    template <class Test>
    bool any_in(const Aabb& area, const Test& test) {
        const auto first = [&](float edge) {
            return std::max(static_cast<int>(std::ceil((edge - radius_) / step_)), 0);
        };
        const auto end = [&](float edge, int count) {
            return std::min(static_cast<int>(std::floor((edge - radius_) / step_)) + 1, count);
        };
        const Cell from{first(area.min.x), first(area.min.y)};
        const Cell to{end(area.max.x, columns_), end(area.max.y, rows_)};
        for (int row = from.row; row < to.row; ++row) {
            for (int column = from.column; column < to.column; ++column) {
                if (test(points_[row * columns_ + column])) return true;
            }
        }
        return false;
    }

    float radius_;
    float step_ = 1;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<Point> points_;
};

/// Widens the set of breakable bricks by each means in turn, until nothing more comes within reach.
class ReachSearch {
public:
    ReachSearch(const Level& level, const Rules& rules)
        : level_(level),
          rules_(rules),
          index_(rules.field, level.bricks),
          reach_(level.bricks.size(), Reach::never) {
        for (int id = 0; id < count(); ++id) index_.insert(id, level.bricks[id].box);
        mark_by_ball(must_clear, Reach::direct);
        spread_blasts();
        // Each of the two powers can uncover the other.
        for (int round = 0; round < 2; ++round) {
            if (can_get(Power::energy))
                mark_by_ball([](BrickKind kind) { return kind != BrickKind::wall; }, Reach::with_help);
            if (can_get(Power::bomb_ball)) {
                for (const int id : touched_) mark_neighbours(id);
            }
            spread_blasts();
        }
    }

    const std::vector<Reach>& reach() const { return reach_; }

    bool can_grow_over(Vec2 position) const {
        return std::ranges::any_of(growers_, [&](int id) {
            const Aabb& box = level_.bricks[id].box;
            return Aabb::around(box.centre(), box.size() * 1.5f + level_.grid.gap).contains(position);
        });
    }

private:
    int count() const { return static_cast<int>(level_.bricks.size()); }

    void mark(int id, Reach how) {
        if (reach_[id] != Reach::never) return;
        reach_[id] = how;
        fresh_.push_back(id);
        if (level_.bricks[id].style.kind == BrickKind::growing) growers_.push_back(id);
    }

    void mark_by_ball(bool (*breaks)(BrickKind), Reach how) {
        std::optional<BallRoom> room;  // Needed only if something blocks.
        for (const BrickDef& brick : level_.bricks) {
            if (!breaks(brick.style.kind)) (room ? *room : room.emplace(rules_)).block(brick.box);
        }
        if (room) room->flood();
        touched_.clear();
        for (int id = 0; id < count(); ++id) {
            const BrickDef& brick = level_.bricks[id];
            if (!breaks(brick.style.kind) || (room && !room->reaches(brick.box))) continue;
            mark(id, how);
            if (must_clear(brick.style.kind)) touched_.push_back(id);
        }
    }

    void mark_neighbours(int bomb) {
        index_.for_each_in(neighbourhood(level_.bricks[bomb].box, level_.grid), [&](int id) {
            if (must_clear(level_.bricks[id].style.kind)) mark(id, Reach::with_help);
        });
    }

    void mark_blast(const Aabb& from) {
        index_.for_each_in(from.grown(rules_.bricks.blast_radius), [&](int id) {
            const BrickDef& brick = level_.bricks[id];
            if (must_clear(brick.style.kind) && blast_reaches(from, brick.box, rules_.bricks))
                mark(id, Reach::with_help);
        });
    }

    void spread_blasts() {
        while (!fresh_.empty()) {
            const int id = fresh_.back();
            fresh_.pop_back();
            const BrickKind kind = level_.bricks[id].style.kind;
            if (kind == BrickKind::bomb) mark_neighbours(id);
            if (kind == BrickKind::explosive) mark_blast(level_.bricks[id].box);
        }
    }

    bool can_get(Power power) const {
        const auto gives = [&](std::optional<Power> bonus) {
            return bonus == power || bonus == Power::mystery;
        };
        const DropRules& drops = rules_.drops;
        if (!touched_.empty() && drops.chance > 0 && drops.weights[power] + drops.weights[Power::mystery] > 0)
            return true;
        for (int id = 0; id < count(); ++id) {
            if (reach_[id] != Reach::never && gives(level_.bricks[id].bonus)) return true;
        }
        return std::ranges::any_of(level_.loose_bonuses, [&](const LooseBonus& bonus) {
            return gives(bonus.power) && can_grow_over(bonus.position);
        });
    }

    const Level& level_;
    const Rules& rules_;
    BrickIndex index_;
    std::vector<Reach> reach_;
    std::vector<int> fresh_;    ///< Marked, but not yet asked whether they explode.
    std::vector<int> touched_;  ///< Bricks to be cleared that a ball itself can hit.
    std::vector<int> growers_;  ///< Growing bricks that can be broken.
};

}  // namespace

LevelAnalysis analyse(const Level& level, const Rules& rules) {
    const ReachSearch search(level, rules);
    LevelAnalysis analysis{.reach = search.reach()};
    for (int id = 0; id < std::ssize(level.bricks); ++id) {
        if (analysis.reach[id] != Reach::never) continue;
        if (must_clear(level.bricks[id].style.kind)) analysis.unreachable_bricks.push_back(id);
        if (level.bricks[id].bonus) analysis.sealed_bonuses.push_back(id);
    }
    for (int id = 0; id < std::ssize(level.loose_bonuses); ++id) {
        if (!search.can_grow_over(level.loose_bonuses[id].position))
            analysis.idle_loose_bonuses.push_back(id);
    }
    return analysis;
}

bool is_walled_in(const View& view) {
    const auto blocks = [](const Brick& brick) { return brick.standing() && !must_clear(brick.kind); };
    if (std::ranges::none_of(view.bricks, blocks)) return false;
    BallRoom room(view.rules);
    for (const Brick& brick : view.bricks) {
        if (blocks(brick)) room.block(brick.box);
    }
    room.flood();
    return std::ranges::none_of(view.bricks, [&](const Brick& brick) {
        return brick.standing() && must_clear(brick.kind) && room.reaches(brick.box);
    });
}

}  // namespace carom::breakout
