#pragma once

#include <any>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/launch.hpp"
#include "core/random.hpp"
#include "io/file_names.hpp"
#include "shell/help.hpp"
#include "shell/match.hpp"
#include "shell/routes.hpp"

namespace carom::ui {

enum class Opened : std::uint8_t {
    to_watch,   ///< A replay, at its first tick.
    to_race,    ///< A new run on a replay's course and seed, beside its ghost if it has any length.
    to_resume,  ///< A save.
};

/// How to reach the runs of a game that records them. `runs_of` makes it from the game's type of match.
struct RunsEntry {
    int revision = 0;
    /// With no seed given, the seed is fresh. `daily` is as in `MatchOptions`.
    io::Result<std::unique_ptr<Match>> (*start)(Context&, const Launch&, const std::string& daily) = nullptr;
    io::Result<std::unique_ptr<Match>> (*open)(Context&, const io::Source&, Opened) = nullptr;
    io::Result<io::Course> (*course_of)(const Launch&) = nullptr;
};

/// Something that two can play.
struct PairCourse {
    Label title;
    Launch launch;  ///< Its pack, level and difficulty.
};

/// How to reach a game's `PairMatch`.
struct PairEntry {
    RunsEntry runs;
    std::array<Message, mode_names.size()> notes;  ///< What each mode is.
    /// At least one, and the best for this screen first.
    std::vector<PairCourse> (*courses)(Context&, Mode) = nullptr;
};

/// What is known of a course besides what its record holds.
struct CourseFacts {
    bool built_in = false;
    bool plays_on = false;  ///< The run goes on from its level through the rest of the pack.
};

/// How a game's courses and scores read in a list.
struct CourseWording {
    /// Every course of the built-in pack with this name, by the hash of its content.
    std::map<std::string, CourseFacts> (*built_in)(const std::string& pack) = nullptr;
    /// Of a replay or save on a level of any other pack.
    bool (*plays_on)(const io::Source& run) = nullptr;
    /// `pack` is the pack's name, with a part of its hash if it could be mistaken for another.
    std::string (*name)(const Catalogue&, const io::Course&, const CourseFacts&,
                        const std::string& pack) = nullptr;
    std::string (*score)(std::int64_t) = grouped;
};

/// A file from one of a game's folders, as Recently deleted lists it.
struct WorkSummary {
    std::string_view kind;  ///< A key of the catalogue.
    std::string_view icon;
    Label title;  ///< If it is empty, the file's name stands in.
};

/// A part of a game that has its own place on the title.
struct TitleLink {
    Message title;
    std::string_view icon;
    std::any request;  ///< The game adds its route.
};

/// Plays on by itself, and draws within a box in interface units.
using Demo = std::function<void(Context&, const Aabb&)>;

/// All that the rest of the program knows of a game. It needs the first five members, and `runs` or `start`.
struct GameEntry {
    std::string_view name;  ///< On the command line and in files.
    Message title;
    Message tagline;
    std::string_view icon;
    Colour accent;

    /// With this it gets play, saves, replays, links, records and a daily challenge.
    std::optional<RunsEntry> runs;
    std::optional<PairEntry> for_two;
    CourseWording courses;
    std::span<const std::string_view> difficulties;
    /// What the daily challenge is, and how it differs from a launch that has only the day's seed.
    Message daily_note;
    void (*pick_daily)(Launch&, Random&) = nullptr;

    /// For more than `runs` would do with a launch.
    io::Result<ScreenPtr> (*start)(Context&, const Launch&) = nullptr;
    /// Without a menu, the title starts the game at once.
    ScreenPtr (*open_menu)(Context&) = nullptr;
    /// Whether a file is meant for this game, even if it is broken.
    bool (*claims)(const io::Source&) = nullptr;
    io::Result<ScreenPtr> (*open_file)(Context&, const io::Source&) = nullptr;
    std::vector<HelpRow> (*help)(Context&) = nullptr;
    void (*add_routes)(Routes&) = nullptr;
    std::vector<TitleLink> title_links;
    /// Further screens that `carom screenshot` can draw, by name.
    std::vector<std::pair<std::string_view, io::Result<ScreenPtr> (*)(Context&, const Launch&)>> others;
    /// The first game that has one plays behind the title.
    Demo (*demo)(std::uint64_t seed) = nullptr;

    /// Backups hold these. A game that has any also says what a file in them is.
    io::WorkFolders folders;
    WorkSummary (*summarise)(const io::Source&) = nullptr;
};

/// Whether a file's text holds the name of a format, such as "carom-scene", in any letter case.
bool mentions_format(const io::Source& source, std::string_view format);

}  // namespace carom::ui
