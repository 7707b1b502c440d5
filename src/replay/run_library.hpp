#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "io/store.hpp"
#include "replay/any_run.hpp"

namespace carom::replay {

/// The replays and saves among a user's files. It prunes only the automatic replays.
class RunLibrary {
public:
    static constexpr std::size_t most_recent_replays = 20;

    struct Item {
        std::string name;  ///< In the store.
        io::RunInfo info;
    };

    using Filter = std::function<bool(const io::RunInfo&)>;

    explicit RunLibrary(io::Store& store) : store_(store) {}

    static std::string save_name(const std::string& id);
    static std::string recent_name(const std::string& id);
    static std::string best_name(const io::Course& course);

    /// A name for a new run, which sorts after all earlier ones and differs between two copies of Carom.
    std::string new_id() const;
    /// Stores a run's replay and, if it can go on, its save. Once it has ended, the save is removed.
    void store(const std::string& id, const AnyRun& run);
    /// Removes the save that a run came from, once the run is stored under `id`. If another copy of Carom
    /// has played on from it too, it stays.
    void supersede(const io::Source& save, const std::string& id, const AnyRun& run);
    /// Stores a run as the best on its course.
    void store_best(const AnyRun& run);
    /// Whether that is this run, as far as it has been played.
    bool is_best(const AnyRun& run) const;
    /// Takes in the best run of another machine, under its name there. Of two on one course the lesser
    /// becomes a kept replay. Returns the name that it is given.
    std::string import_best(const io::Source& replay);
    /// Stores a replay that is never pruned, and returns its name. Keeping the same one twice keeps one.
    std::string keep(const std::string& replay);

    /// Each of these is newest first, and passes over files that cannot be read.
    std::vector<Item> saves(std::size_t most = SIZE_MAX, const Filter& wanted = {}) const;
    std::vector<Item> recent() const;
    std::vector<Item> kept() const;
    std::vector<Item> bests() const;

private:
    std::vector<std::string> names(std::string_view prefix) const;
    std::vector<Item> items(std::string_view prefix, std::size_t most = SIZE_MAX,
                            const Filter& wanted = {}) const;

    io::Store& store_;
};

}  // namespace carom::replay
