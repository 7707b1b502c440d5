#include "app/course_names.hpp"

#include "games/balance/format/launch.hpp"
#include "games/balance/format/pack_file.hpp"
#include "games/balance/screens/hud.hpp"
#include "games/breakout/format/course.hpp"
#include "games/breakout/format/launch.hpp"
#include "io/embedded.hpp"
#include "replay/daily.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

bool has_built_in_name(const std::string& game, const std::string& pack) {
    const auto file = io::embedded_file(game == "balance" ? balance::balance_folder : "breakout/", pack);
    return file && file->stem() == pack;
}

}  // namespace

/// The hashes of every course that a built-in pack has.
const std::map<std::string, CourseNames::Facts>& CourseNames::built_in(const std::string& game,
                                                                       const std::string& pack) {
    const auto [found, is_new] = built_in_.try_emplace(game + "/" + pack);
    std::map<std::string, Facts>& courses = found->second;
    if (!is_new || !has_built_in_name(game, pack)) return courses;
    const Launch launch{.pack = pack};
    if (game == "balance") {
        const auto stages = balance::load_named_pack(launch).value().pack;
        courses[balance::course_of({.pack = stages}).content] = {true};
        for (int stage = 0; stage < std::ssize(stages->stages); ++stage)
            courses[balance::course_of({.pack = stages, .stage = stage}).content] = {true};
    } else {
        const auto levels = breakout::load_named_pack(launch).value().pack;
        courses[io::hash_text(fingerprint(*levels))] = {true, true};
        for (int level = 0; level < std::ssize(levels->levels); ++level)
            courses[io::hash_text(fingerprint(*levels, level))] = {true};
    }
    return courses;
}

void CourseNames::add(const io::Store& store, const io::Course& course, const std::string& pack,
                      const std::string& run) {
    const auto [found, is_new] = known_[{course.game + "/" + pack, course.level}].try_emplace(course.content);
    if (!is_new) return;
    const std::map<std::string, Facts>& ours = built_in(course.game, pack);
    if (ours.contains(course.content)) {
        found->second = ours.at(course.content);
    } else if (course.game == "breakout" && course.level > 0) {
        const auto setup = store.fetch(run).and_then(breakout::read_setup);
        found->second.plays_on = setup && !setup->single_level;
    }
}

std::string CourseNames::text(const Context& context, const io::Course& course,
                              const std::string& pack) const {
    const Catalogue& tr = context.tr;
    if (course.difficulty.starts_with(replay::daily_prefix))
        return tr("menu.daily") + " " + course.difficulty.substr(replay::daily_prefix.size());

    const std::map<std::string, Facts>& namesakes = known_.at({course.game + "/" + pack, course.level});
    const Facts facts = namesakes.at(course.content);
    const auto reads_alike = [&](const auto& other) {
        return !other.second.built_in && other.second.plays_on == facts.plays_on;
    };
    const bool mistakable =
        has_built_in_name(course.game, pack) || std::ranges::count_if(namesakes, reads_alike) > 1;
    const std::string own_name = mistakable ? fmt::format("{} #{:.4}", pack, course.content) : pack;
    if (course.game == "balance") {
        return (facts.built_in ? "" : own_name + " · ") +
               (course.level > 0 ? tr("balance.stage_name", course.level) : tr("balance.endless"));
    }
    std::string text = facts.built_in ? tr(fmt::format("pack.{}", pack)) : own_name;
    if (course.level > 0)
        text += " · " + tr(facts.plays_on ? "breakout.from_level" : "breakout.level_number", course.level);
    const auto difficulty = static_cast<std::size_t>(breakout::difficulty_named(course.difficulty));
    return text + " · " + tr(fmt::format("breakout.{}", breakout::difficulty_names.at(difficulty)));
}

MenuItem CourseNames::item(const Context& context, const io::Course& course, const std::string& pack,
                           std::int64_t score, const std::string& detail) const {
    MenuItem row = game_item(course, score);
    // On a phone the game's name would push out the words that tell courses apart, and its icon is there.
    const bool narrow = context.viewport.safe.size().x < 560.0f;
    row.label = (narrow ? "" : game_title(context, course) + " · ") + text(context, course, pack);
    row.detail = detail;
    return row;
}

std::string game_title(const Context& context, const io::Course& course) {
    return context.tr(course.game == "balance" ? "balance.title" : "breakout.title");
}

MenuItem game_item(const io::Course& course, std::int64_t score) {
    const bool balance = course.game == "balance";
    return {.value = balance ? tenths_text(score) : grouped(score),
            .icon = balance ? "balance" : "breakout",
            .accent = balance ? theme::amber : theme::red};
}

}  // namespace carom::ui
