#include "games/topple/screens/menu/course_wording.hpp"

#include <map>
#include <optional>
#include <string>

#include "games/topple/format/launch.hpp"

namespace carom::ui::topple_menu {
namespace {

std::string content_of(std::optional<int> single) {
    return topple::course_of(topple::setup_for(topple::campaign().levels, single, 1)).content;
}

/// The place of each level of the campaign, by the content of its course.
const std::map<std::string, int>& places_by_content() {
    static const std::map<std::string, int> all = [] {
        std::map<std::string, int> places;
        for (int place = 0; place < std::ssize(topple::campaign().ids); ++place)
            places[content_of(place)] = place;
        return places;
    }();
    return all;
}

/// A level of the campaign can also be launched as a pack of its own, by its id.
std::map<std::string, CourseFacts> built_in_courses(const std::string& pack) {
    const bool whole = pack == topple::campaign_name;
    std::map<std::string, CourseFacts> courses;
    if (whole) courses[content_of(std::nullopt)] = {.built_in = true};
    for (const auto& [content, place] : places_by_content()) {
        if (whole || pack == topple::campaign().ids[place]) courses[content] = {.built_in = true};
    }
    return courses;
}

std::string course_title(const Catalogue& tr, const io::Course& course, const CourseFacts& facts,
                         const std::string& pack) {
    if (!facts.built_in) return course.level > 1 ? pack + " · " + tr("records.level", course.level) : pack;
    const auto found = places_by_content().find(course.content);
    if (course.level == 0 || found == places_by_content().end()) return tr("topple.whole_run");
    return tr(topple::campaign().levels->at(found->second).title);
}

}  // namespace

CourseWording course_wording() {
    return {.built_in = built_in_courses, .name = course_title};
}

}  // namespace carom::ui::topple_menu
