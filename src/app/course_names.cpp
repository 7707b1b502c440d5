#include "app/course_names.hpp"

#include <algorithm>

#include "replay/daily.hpp"

namespace carom::ui {

CourseWording CourseNames::wording(const std::string& game) const {
    const GameEntry* entry = find_game(games_, game);
    return entry != nullptr ? entry->courses : CourseWording{};
}

const std::map<std::string, CourseFacts>& CourseNames::built_in(const std::string& game,
                                                                const std::string& pack) {
    const auto [found, is_new] = built_in_.try_emplace(game + "/" + pack);
    if (const auto list = wording(game).built_in; is_new && list != nullptr) found->second = list(pack);
    return found->second;
}

void CourseNames::add(const io::Store& store, const io::Course& course, const std::string& pack,
                      const std::string& run) {
    const auto [found, is_new] = known_[{course.game + "/" + pack, course.level}].try_emplace(course.content);
    if (!is_new) return;
    const std::map<std::string, CourseFacts>& ours = built_in(course.game, pack);
    if (ours.contains(course.content)) {
        found->second = ours.at(course.content);
    } else if (const auto plays_on = wording(course.game).plays_on; plays_on != nullptr && course.level > 0) {
        found->second.plays_on = store.fetch(run).map(plays_on).value_or(false);
    }
}

std::string CourseNames::text(const Context& context, const io::Course& course,
                              const std::string& pack) const {
    const Catalogue& tr = context.tr;
    if (course.difficulty.starts_with(replay::daily_prefix))
        return tr("menu.daily") + " " + course.difficulty.substr(replay::daily_prefix.size());
    if (const std::optional<Seating> seating = seating_in(course.difficulty)) {
        io::Course alone = course;
        alone.difficulty.erase(0, seating_mark(*seating).size());
        const std::string mode =
            tr(fmt::format("pair.{}", mode_names.at(static_cast<std::size_t>(seating->mode))));
        return (seating->partner ? tr("pair.with_autopilot", mode) : mode) + " · " +
               text(context, alone, pack);
    }
    const std::string place = course.game + "/" + pack;
    const std::map<std::string, CourseFacts>& namesakes = known_.at({place, course.level});
    const CourseFacts facts = namesakes.at(course.content);
    const auto reads_alike = [&](const auto& other) {
        return !other.second.built_in && other.second.plays_on == facts.plays_on;
    };
    const bool mistakable = !facts.built_in && (!built_in_.at(place).empty() ||
                                                std::ranges::count_if(namesakes, reads_alike) > 1);
    const std::string shown = mistakable ? fmt::format("{} #{:.4}", pack, course.content) : pack;
    if (const auto name = wording(course.game).name) return name(tr, course, facts, shown);
    return shown + (course.level > 0 ? " · " + tr("records.level", course.level) : "");
}

MenuItem CourseNames::item(const Context& context, const io::Course& course, const std::string& pack,
                           std::int64_t score, const std::string& detail) const {
    MenuItem row = game_item(context, course.game, score);
    // On a phone the game's name would push out the words that tell courses apart, and its icon is there.
    const bool narrow = context.viewport.safe.size().x < 560.0f;
    row.label = (narrow ? "" : row.label + " · ") + text(context, course, pack);
    row.detail = detail;
    return row;
}

MenuItem CourseNames::game_item(const Context& context, const std::string& game, std::int64_t score) const {
    const std::string value = wording(game).score(score);
    const GameEntry* entry = find_game(games_, game);
    if (entry == nullptr) return {.label = game, .value = value, .icon = "help", .accent = theme::muted};
    return {.label = context.tr.words(entry->title),
            .value = value,
            .icon = entry->icon,
            .accent = entry->accent};
}

}  // namespace carom::ui
