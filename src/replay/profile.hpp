#pragma once

#include <optional>
#include <string>

#include "io/progress.hpp"
#include "io/scores.hpp"
#include "io/settings.hpp"
#include "io/store.hpp"

namespace carom::replay {

/// A player's settings, records and progress. Each copy of Carom stores only what it has changed in them.
class Profile {
public:
    explicit Profile(io::Store& store);

    /// Takes in what other copies have stored.
    void refresh();

    const io::Settings& settings() const { return settings_; }
    /// Takes effect at once; `save_settings` makes it last.
    io::Settings& edit_settings() { return settings_; }
    void save_settings(const std::vector<std::string>& after = {});
    /// Changes many settings at a stroke. The earlier ones go to Recently deleted.
    void replace_settings(const io::Settings& settings);

    const io::Scores& scores() const { return scores_; }
    /// Null if the course was never played. Valid until the records are next changed or refreshed.
    const io::Record* record(const io::Course& course) const;
    /// 0 if the course was never played.
    std::int64_t best_score(const io::Course& course) const;
    /// Keeps whatever part of each result is the best yet.
    void submit(const io::Scores& results);
    /// Moves a record, with its replay, to Recently deleted.
    io::Result<void> delete_record(const io::Course& course);

    const io::Progress& progress() const { return progress_; }
    /// Keeps whichever of these counts are the highest yet.
    void raise_progress(const io::Progress& gains);

private:
    /// The file's value, unless it is as it was when last seen, or cannot be read. `present` takes the place
    /// of a damaged one.
    template <class Value>
    std::optional<Value> load(const std::string& name, io::Result<Value> (*read)(const io::Source&),
                              std::string (*write)(const Value&), const Value& present,
                              std::optional<std::string>& seen);
    void store_scores(io::Scores scores, const std::vector<std::string>& after);

    io::Store& store_;
    io::Settings settings_;
    io::Settings saved_settings_;
    io::Scores scores_;
    io::Progress progress_;
    /// The `base_of` each file when it was last read.
    std::optional<std::string> settings_seen_;
    std::optional<std::string> scores_seen_;
    std::optional<std::string> progress_seen_;
};

}  // namespace carom::replay
