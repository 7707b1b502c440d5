#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/fields.hpp"
#include "io/source.hpp"

namespace carom::io {

/// What was played. Scores compare only where all of this is equal.
struct Course {
    std::string game;
    std::string content;  ///< The `hash_text` of the pack or level, so that an edited one starts afresh.
    int level = 0;        ///< From 1; 0 for a whole pack, or for Endless.
    std::string difficulty;
    int revision = 0;  ///< Of the game's rules.

    friend bool operator==(const Course&, const Course&) = default;
};

template <class Visitor>
void fields(Visitor& visit, Course& course) {
    visit("game", course.game);
    visit("content", course.content);
    visit("level", course.level, bounds::count);
    visit("difficulty", course.difficulty);
    visit("revision", course.revision, bounds::count);
}

/// The best that was ever done on a course.
struct Record {
    Course course;
    std::string pack;  ///< The pack's name, for people reading the list.
    std::int64_t score = 0;
    int combo = 0;
    bool won = false;

    friend bool operator==(const Record&, const Record&) = default;
};

using Scores = std::vector<Record>;

/// Keeps whatever part of a result is the best yet on its course.
void add_result(Scores& scores, const Record& result);

/// `theirs`, with what `ours` has gained and deleted since `base`. A record that they have bettered stays.
Scores merged(const Scores& base, const Scores& ours, Scores theirs);

Result<Scores> read_scores(const Source& source);
std::string write_scores(const Scores& scores);

/// A hash as sixteen hexadecimal digits: the numbers of JSON and TOML cannot hold 64 bits.
std::string hash_text(std::uint64_t hash);

}  // namespace carom::io
