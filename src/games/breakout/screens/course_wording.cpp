#include "games/breakout/screens/course_wording.hpp"

#include "games/breakout/format/course.hpp"
#include "games/breakout/format/launch.hpp"
#include "io/embedded.hpp"

namespace carom::ui {
namespace {

std::map<std::string, CourseFacts> built_in_levels(const std::string& pack) {
    const auto file = io::embedded_file("breakout/", pack);
    if (!file || file->stem() != pack) return {};
    const auto levels = breakout::load_named_pack(Launch{.pack = pack}).value().pack;
    std::map<std::string, CourseFacts> courses{{io::hash_text(fingerprint(*levels)), {true, true}}};
    for (int level = 0; level < std::ssize(levels->levels); ++level)
        courses[io::hash_text(fingerprint(*levels, level))] = {true};
    return courses;
}

bool goes_on_through_pack(const io::Source& run) {
    const auto setup = breakout::read_setup(run);
    return setup && !setup->single_level;
}

std::string course_title(const Catalogue& tr, const io::Course& course, const CourseFacts& facts,
                         const std::string& pack) {
    std::string text = facts.built_in ? tr(fmt::format("pack.{}", pack)) : pack;
    if (course.level > 0)
        text += " · " + tr(facts.plays_on ? "breakout.from_level" : "breakout.level_number", course.level);
    const auto difficulty = static_cast<std::size_t>(breakout::difficulty_named(course.difficulty));
    return text + " · " + tr(fmt::format("breakout.{}", breakout::difficulty_names.at(difficulty)));
}

}  // namespace

CourseWording breakout_course_wording() {
    return {.built_in = built_in_levels, .plays_on = goes_on_through_pack, .name = course_title};
}

}  // namespace carom::ui
