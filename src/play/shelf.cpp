#include "play/shelf.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "play/file_names.hpp"

namespace carom::play {
namespace {

/// The files that hold what an ended run earned. Until they are stored, its save is all that there is of it.
std::vector<std::string> results_of(const AnyRun& run) {
    return {scores_name, Shelf::best_name(run.info().course)};
}

}  // namespace

std::string Shelf::save_name(const std::string& id) {
    return saves_folder + id + ".save";
}

std::string Shelf::recent_name(const std::string& id) {
    return fmt::format("{}{}.replay", automatic_prefix, id);
}

std::string Shelf::best_name(const formats::Course& course) {
    return hashed_replay_name(best_prefix, fmt::format("{}/{}/{}/{}/{}", course.game, course.content,
                                                       course.level, course.difficulty, course.revision));
}

std::vector<std::string> Shelf::names(std::string_view prefix) const {
    std::vector<std::string> found = store_.list(folder_of(std::string(prefix)));
    std::erase_if(found, [&](const std::string& name) { return !name.starts_with(prefix); });
    std::ranges::reverse(found);
    return found;
}

std::string Shelf::new_id() const {
    // A count orders runs even where the clock is wrong.
    return unique_stem(1 + std::max(highest_number(store_.list(saves_folder), saves_folder),
                                    highest_number(store_.list(replays_folder), automatic_prefix)));
}

void Shelf::store(const std::string& id, const AnyRun& run) {
    if (run.info().outcome == Outcome::playing) {
        store_.write(save_name(id), run.save_bytes());
    } else {
        store_.remove(save_name(id), results_of(run));
    }
    store_.write(recent_name(id), run.replay_bytes());
    const std::vector<std::string> recents = names(automatic_prefix);
    for (std::size_t i = most_recent_replays; i < recents.size(); ++i) {
        if (recents[i] != recent_name(id)) store_.remove(recents[i]);
    }
}

void Shelf::supersede(const formats::Source& save, const std::string& id, const AnyRun& run) {
    if (!store_.holds(save.name, save.bytes)) return;
    store_.remove(save.name,
                  run.info().outcome == Outcome::playing ? std::vector{save_name(id)} : results_of(run));
    store_.remove(recent_name(std::filesystem::path(save.name).stem().string()));
}

void Shelf::store_best(const AnyRun& run) {
    store_.write(best_name(run.info().course), run.replay_bytes());
}

bool Shelf::is_best(const AnyRun& run) const {
    const formats::RunInfo& ours = run.info();
    const auto best = store_.fetch(best_name(ours.course)).and_then(formats::read_run_info);
    return best && best->started == ours.started && best->ticks == ours.ticks && best->score == ours.score;
}

std::string Shelf::import_best(const formats::Source& replay) {
    if (store_.holds(replay.name, replay.bytes)) return replay.name;
    if (!store_.is_free(replay.name)) {
        // One that cannot be read today may be the better, so it keeps its place.
        const auto own = store_.fetch(replay.name).and_then(formats::read_run_info);
        const auto other = formats::read_run_info(replay);
        if (!own || !other || other->score <= own->score) return keep(replay.bytes);
    }
    store_.replace(replay.name, replay.bytes);
    return replay.name;
}

std::string Shelf::keep(const std::string& replay) {
    std::string name = hashed_replay_name(kept_prefix, replay);
    store_.write(name, replay);
    return name;
}

std::vector<Shelf::Item> Shelf::saves(std::size_t most) const {
    return items(saves_folder, most);
}

std::vector<Shelf::Item> Shelf::recent() const {
    return items(automatic_prefix);
}

std::vector<Shelf::Item> Shelf::kept() const {
    return items(kept_prefix);
}

std::vector<Shelf::Item> Shelf::bests() const {
    return items(best_prefix);
}

std::vector<Shelf::Item> Shelf::items(std::string_view prefix, std::size_t most) const {
    std::vector<Item> found;
    for (const std::string& name : names(prefix)) {
        if (found.size() == most) break;
        if (const auto info = store_.fetch(name).and_then(formats::read_run_info))
            found.push_back({name, *info});
    }
    return found;
}

}  // namespace carom::play
