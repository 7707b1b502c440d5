#include "games/breakout/rules/pack.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include <carom/hasher.hpp>

#include "games/breakout/rules/rule_table.hpp"

namespace carom::breakout {
namespace {

Hasher hash_of_rules(const Rules& rules) {
    Hasher hasher;
    for_each_rule(
        [&]<class Value>(const RuleKey& key, const Value& value) {
            // Stored records are keyed by a hash that lacks this rule.
            if (key.name == "stretch") return;
            if constexpr (!std::is_same_v<Value, Rgb>) hasher.add(value);
        },
        rules);
    return hasher;
}

bool looks_at_numbers(const Rules& rules) {
    return rules.score.times_level || rules.ball.speed_per_level != 0;
}

void add_level(Hasher& hasher, const Level& level) {
    hasher.add(level.grid.gap, level.hard_chance, level.explosive_chance);
    hasher.add(level.bricks.size(), level.loose_bonuses.size());
    for (const BrickDef& brick : level.bricks) {
        hasher.add(brick.box, brick.style.kind, brick.style.hits, brick.style.grown);
        hasher.add(brick.bonus.has_value(), brick.bonus.value_or(Power{}));
    }
    for (const LooseBonus& bonus : level.loose_bonuses) hasher.add(bonus.position, bonus.power);
}

}  // namespace

Aabb Grid::box_of(Cell cell) const {
    const Vec2 corner =
        origin + Vec2{pitch().x * static_cast<float>(cell.column), pitch().y * static_cast<float>(cell.row)};
    return {corner, corner + brick};
}

Cell Grid::cell_at(Vec2 point) const {
    const Vec2 offset = point - origin + gap * 0.5f;
    return {static_cast<int>(std::floor(offset.x / pitch().x)),
            static_cast<int>(std::floor(offset.y / pitch().y))};
}

std::optional<Cell> Grid::cell_of(const Aabb& box) const {
    const Cell cell = cell_at(box.centre());
    if (cell.column < 0 || cell.row < 0 || box_of(cell) != box) return std::nullopt;
    return cell;
}

int Level::must_clear_count() const {
    return static_cast<int>(
        std::ranges::count_if(bricks, [](const BrickDef& brick) { return must_clear(brick.style.kind); }));
}

std::uint64_t fingerprint(const Pack& pack) {
    Hasher hasher = hash_of_rules(pack.rules);
    if (pack.first_number != 1 && looks_at_numbers(pack.rules)) hasher.add(pack.first_number);
    for (const Level& level : pack.levels) add_level(hasher, level);
    return hasher.value();
}

std::uint64_t fingerprint(const Pack& pack, int level) {
    Hasher hasher = hash_of_rules(pack.rules);
    hasher.add(looks_at_numbers(pack.rules) ? pack.first_number + level : 0);
    add_level(hasher, pack.levels.at(level));
    return hasher.value();
}

}  // namespace carom::breakout
