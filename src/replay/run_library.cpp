#include "replay/run_library.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "io/file_names.hpp"

namespace carom::replay {
namespace {

/// The files that hold what an ended run earned. Until they are stored, its save is all that there is of it.
std::vector<std::string> results_of(const AnyRun& run) {
    return {io::scores_name, RunLibrary::best_name(run.info().course)};
}

}  // namespace

std::string RunLibrary::save_name(const std::string& id) {
    return io::saves_folder + id + ".save";
}

std::string RunLibrary::recent_name(const std::string& id) {
    return fmt::format("{}{}.replay", io::automatic_prefix, id);
}

std::string RunLibrary::best_name(const io::Course& course) {
    return io::hashed_replay_name(io::best_prefix,
                                  fmt::format("{}/{}/{}/{}/{}", course.game, course.content, course.level,
                                              course.difficulty, course.revision));
}

std::vector<std::string> RunLibrary::names(std::string_view prefix) const {
    std::vector<std::string> found = store_.list(io::folder_of(std::string(prefix)));
    std::erase_if(found, [&](const std::string& name) { return !name.starts_with(prefix); });
    std::ranges::reverse(found);
    return found;
}

std::string RunLibrary::new_id() const {
    // A count orders runs even where the clock is wrong.
    return io::unique_stem(
        1 + std::max(io::highest_number(store_.list(io::saves_folder), io::saves_folder),
                     io::highest_number(store_.list(io::replays_folder), io::automatic_prefix)));
}

void RunLibrary::store(const std::string& id, const AnyRun& run) {
    if (run.info().outcome == Outcome::playing) {
        store_.write(save_name(id), run.save_bytes());
    } else {
        store_.remove(save_name(id), results_of(run));
    }
    store_.write(recent_name(id), run.replay_bytes());
    const std::vector<std::string> recents = names(io::automatic_prefix);
    for (std::size_t i = most_recent_replays; i < recents.size(); ++i) {
        if (recents[i] != recent_name(id)) store_.remove(recents[i]);
    }
}

void RunLibrary::supersede(const io::Source& save, const std::string& id, const AnyRun& run) {
    if (!store_.holds(save.name, save.bytes)) return;
    store_.remove(save.name,
                  run.info().outcome == Outcome::playing ? std::vector{save_name(id)} : results_of(run));
    store_.remove(recent_name(std::filesystem::path(save.name).stem().string()));
}

void RunLibrary::store_best(const AnyRun& run) {
    store_.write(best_name(run.info().course), run.replay_bytes());
}

bool RunLibrary::is_best(const AnyRun& run) const {
    const io::RunInfo& ours = run.info();
    const auto best = store_.fetch(best_name(ours.course)).and_then(io::read_run_info);
    return best && best->started == ours.started && best->ticks == ours.ticks && best->score == ours.score;
}

std::string RunLibrary::import_best(const io::Source& replay) {
    if (store_.holds(replay.name, replay.bytes)) return replay.name;
    if (!store_.is_free(replay.name)) {
        // One that cannot be read today may be the better, so it keeps its place.
        const auto own = store_.fetch(replay.name).and_then(io::read_run_info);
        const auto other = io::read_run_info(replay);
        if (!own || !other || other->score <= own->score) return keep(replay.bytes);
    }
    store_.replace(replay.name, replay.bytes);
    return replay.name;
}

std::string RunLibrary::keep(const std::string& replay) {
    std::string name = io::hashed_replay_name(io::kept_prefix, replay);
    store_.write(name, replay);
    return name;
}

std::vector<RunLibrary::Item> RunLibrary::saves(std::size_t most, const Filter& wanted) const {
    return items(io::saves_folder, most, wanted);
}

std::vector<RunLibrary::Item> RunLibrary::recent() const {
    return items(io::automatic_prefix);
}

std::vector<RunLibrary::Item> RunLibrary::kept() const {
    return items(io::kept_prefix);
}

std::vector<RunLibrary::Item> RunLibrary::bests() const {
    return items(io::best_prefix);
}

std::vector<RunLibrary::Item> RunLibrary::items(std::string_view prefix, std::size_t most,
                                                const Filter& wanted) const {
    std::vector<Item> found;
    for (const std::string& name : names(prefix)) {
        if (found.size() == most) break;
        const auto info = store_.fetch(name).and_then(io::read_run_info);
        if (info && (!wanted || wanted(*info))) found.push_back({name, *info});
    }
    return found;
}

}  // namespace carom::replay
