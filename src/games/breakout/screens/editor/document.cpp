#include "games/breakout/screens/editor/document.hpp"

#include <algorithm>

#include "games/breakout/format/lbreakout.hpp"

namespace carom::ui::editor {

Pack blank_pack() {
    return {.rules = breakout::lbreakout_rules(), .levels = {{.grid = breakout::lbreakout_grid}}};
}

Pack merged(const Pack& base, const Pack& unsaved, const Pack& file) {
    Pack result = file;
    if (unsaved.title != base.title) result.title = unsaved.title;
    if (unsaved.description != base.description) result.description = unsaved.description;
    if (unsaved.author != base.author) result.author = unsaved.author;
    if (file.levels == base.levels) {
        result.levels = unsaved.levels;
    } else {
        // A level is known only by its content, so one that the author replaced is one that they no longer
        // have.
        const auto has = [](const Pack& pack, const Level& level) {
            return std::ranges::find(pack.levels, level) != pack.levels.end();
        };
        result.levels.clear();
        for (std::size_t i = 0; i < std::max(file.levels.size(), unsaved.levels.size()); ++i) {
            if (i < file.levels.size() && (!has(base, file.levels[i]) || has(unsaved, file.levels[i])))
                result.levels.push_back(file.levels[i]);
            if (i < unsaved.levels.size() && !has(base, unsaved.levels[i]) && !has(file, unsaved.levels[i]))
                result.levels.push_back(unsaved.levels[i]);
        }
        if (result.levels.empty()) result.levels = file.levels;
    }
    for (Level& level : result.levels) level = fitted(std::move(level), result.rules);
    return result;
}

Document::Snapshot Document::snapshot_of(Pack pack, int current) {
    std::vector<std::shared_ptr<const Level>> levels;
    for (Level& level : std::exchange(pack.levels, {}))
        levels.push_back(std::make_shared<const Level>(std::move(level)));
    current = std::min(current, static_cast<int>(levels.size()) - 1);
    return {std::move(pack), std::move(levels), current};
}

Pack Document::pack() const {
    Pack whole = now_.cover;
    for (const auto& each : now_.levels) whole.levels.push_back(*each);
    return whole;
}

void Document::begin_step() {
    past_.push_back(now_);
    if (past_.size() > most_steps) past_.pop_front();
    future_.clear();
    ++revision_;
}

void Document::turn_to(int index) {
    now_.current = std::clamp(index, 0, level_count() - 1);
}

void Document::set_level(Level changed) {
    if (changed == level() ||
        changed.bricks.size() + changed.loose_bonuses.size() > breakout::max_level_bricks)
        return;
    begin_step();
    now_.levels[now_.current] = std::make_shared<const Level>(std::move(changed));
}

void Document::add_level(Level added) {
    if (now_.levels.size() >= breakout::max_pack_levels) return;
    begin_step();
    now_.levels.insert(now_.levels.begin() + ++now_.current, std::make_shared<const Level>(std::move(added)));
}

void Document::remove_level() {
    if (level_count() == 1) return set_level({.grid = level().grid});
    begin_step();
    now_.levels.erase(now_.levels.begin() + now_.current);
    turn_to(now_.current);
}

void Document::move_level(int index) {
    if (index == now_.current || index < 0 || index >= level_count()) return;
    begin_step();
    const auto moved = now_.levels[now_.current];
    now_.levels.erase(now_.levels.begin() + now_.current);
    now_.levels.insert(now_.levels.begin() + index, moved);
    now_.current = index;
}

void Document::replace(const Pack& other) {
    if (other == pack()) return;
    begin_step();
    now_ = snapshot_of(other, now_.current);
}

void Document::travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to) {
    if (from.empty()) return;
    // The author may have turned to another level since, and the way back should show the change too.
    if (now_.levels.size() == from.back().levels.size() &&
        now_.levels[now_.current] == from.back().levels[now_.current])
        now_.current = from.back().current;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    ++revision_;
}

}  // namespace carom::ui::editor
