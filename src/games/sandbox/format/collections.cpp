#include "games/sandbox/format/collections.hpp"

#include <array>

#include <fmt/format.h>

#include "games/sandbox/format/scene_file.hpp"
#include "io/field.hpp"

namespace carom::sandbox {
namespace {

constexpr auto gallery_order = std::to_array<std::string_view>(
    {"playground", "beam",     "bridge",    "car",         "cradle",      "crowd",    "dominoes",
     "galton",     "gas",      "pendulum",  "projectiles", "pyramid",     "race",     "shower",
     "springs",    "buoyancy", "gears",     "pulleys",     "suspension",  "breaking", "conveyors",
     "one-way",    "outlines", "billiards", "upright",     "speed-limit", "groups",   "mixing"});

constexpr auto lesson_order = std::to_array<std::string_view>(
    {"steady-speed", "free-fall", "projectile", "atwood", "incline", "stopping", "circle", "energy",
     "collision", "pendulum", "spring", "archimedes"});

/// Progress is stored by these names.
constexpr auto puzzle_order = std::to_array<std::string_view>(
    {"first-ramp", "mind-the-gap", "boing",       "nudge",         "special-delivery", "missing-leg",
     "zigzag",     "chimes",       "up-and-away", "tent",          "wrecking-ball",    "rising-tide",
     "dominoes",   "bank-shot",    "slow-down",   "counterweight", "catapult",         "trapdoor",
     "shove",      "sorting",      "ski-jump",    "escalator",     "road-works",       "last-straw",
     "crossing",   "drawbridge",   "lift-off",    "cradle",        "ping-pong",        "the-machine"});

std::string puzzle_count(std::size_t place, std::string_view what) {
    return fmt::format("sandbox/puzzle/{}/{}", puzzle_order.at(place), what);
}

}  // namespace

io::Source Collection::file(std::size_t place) const {
    return io::built_in_or_file(folder, std::string(scenes[place])).value();
}

const Collection& gallery() {
    static constexpr Collection all{"gallery", scene_folder, gallery_order};
    return all;
}

const Collection& lessons() {
    static constexpr Collection all{"lessons", "lessons/", lesson_order};
    return all;
}

const Collection& puzzles() {
    static constexpr Collection all{"puzzles", "puzzles/", puzzle_order};
    return all;
}

const Collection* collection_of(const Launch& launch) {
    for (const Collection* collection : {&lessons(), &puzzles()}) {
        if (io::same_word(launch.pack, collection->name)) return collection;
    }
    return launch.pack.empty() ? &gallery() : nullptr;
}

io::Result<io::Source> scene_of(const Launch& launch) {
    const Collection* collection = collection_of(launch);
    const std::size_t count = collection != nullptr ? collection->scenes.size() : 1;
    const auto level = static_cast<std::size_t>(std::max(launch.level, 1));
    if (level > count) {
        return tl::unexpected(io::Problem{collection != nullptr ? std::string(collection->name) : launch.pack,
                                          0, message("launch.no_scene", launch.level, count)});
    }
    if (collection != nullptr) return collection->file(level - 1);
    return io::built_in_or_file(scene_folder, launch.pack);
}

PuzzleRecord record_at(const io::Progress& progress, std::size_t place) {
    return {progress.count(puzzle_count(place, "solved")) > 0,
            progress.count(puzzle_count(place, "medal")) > 0};
}

io::Progress progress_for(std::size_t place, const PuzzleRecord& record) {
    io::Progress progress;
    if (record.solved) progress.raise(puzzle_count(place, "solved"), 1);
    if (record.medal) progress.raise(puzzle_count(place, "medal"), 1);
    return progress;
}

}  // namespace carom::sandbox
