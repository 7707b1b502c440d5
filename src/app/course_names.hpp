#pragma once

#include <map>
#include <string>
#include <utility>

#include "app/games.hpp"
#include "io/scores.hpp"
#include "ui/menu_item.hpp"

namespace carom::ui {

/// Names the courses of one list. A record holds only a pack's name and a hash, so it looks up the rest.
class CourseNames {
public:
    explicit CourseNames(const Games& games) : games_(games) {}

    /// Makes a course known. `run` is the stored name of a replay or save on it, if there is one.
    void add(const io::Store& store, const io::Course& course, const std::string& pack,
             const std::string& run);

    /// As "Classic · Level 3 · Hard". Known courses that would read alike get a part of their hash.
    std::string text(const Context& context, const io::Course& course, const std::string& pack) const;
    /// A row with that name, the game's icon and a score.
    MenuItem item(const Context& context, const io::Course& course, const std::string& pack,
                  std::int64_t score, const std::string& detail) const;

    /// A row with the game's name and icon, and a score as that game writes it.
    MenuItem game_item(const Context& context, const std::string& game, std::int64_t score) const;

private:
    /// By the game, the pack's name and the level, then by the hash of the content.
    using Place = std::pair<std::string, int>;

    const std::map<std::string, CourseFacts>& built_in(const std::string& game, const std::string& pack);

    /// The defaults, for a game that this build lacks.
    CourseWording wording(const std::string& game) const;

    const Games& games_;
    std::map<Place, std::map<std::string, CourseFacts>> known_;
    std::map<std::string, std::map<std::string, CourseFacts>> built_in_;
};

}  // namespace carom::ui
