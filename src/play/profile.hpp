#pragma once

#include <optional>
#include <string>

#include "formats/scores.hpp"
#include "formats/settings.hpp"
#include "play/store.hpp"

namespace carom::play {

/// A player's settings and records. Each copy of Carom stores only what it has changed in them.
class Profile {
public:
    explicit Profile(Store& store);

    /// Takes in what other copies have stored.
    void refresh();

    const formats::Settings& settings() const { return settings_; }
    /// Takes effect at once; `save_settings` makes it last.
    formats::Settings& edit_settings() { return settings_; }
    void save_settings(const std::vector<std::string>& after = {});
    /// Changes many settings at a stroke. The earlier ones go to Recently deleted.
    void replace_settings(const formats::Settings& settings);

    const formats::Scores& scores() const { return scores_; }
    /// Null if the course was never played. Valid until the records are next changed or refreshed.
    const formats::Record* record(const formats::Course& course) const;
    /// 0 if the course was never played.
    std::int64_t best_score(const formats::Course& course) const;
    /// Keeps whatever part of each result is the best yet.
    void submit(const formats::Scores& results);
    /// Moves a record, with its replay, to Recently deleted.
    formats::Result<void> delete_record(const formats::Course& course);

private:
    /// The file's value, unless it is as it was when last seen, or cannot be read. `present` takes the place
    /// of a damaged one.
    template <class Value>
    std::optional<Value> load(const std::string& name, formats::Result<Value> (*read)(const formats::Source&),
                              std::string (*write)(const Value&), const Value& present,
                              std::optional<std::string>& seen);
    void store_scores(formats::Scores scores, const std::vector<std::string>& after);

    Store& store_;
    formats::Settings settings_;
    formats::Settings saved_settings_;
    formats::Scores scores_;
    /// The `base_of` each file when it was last read.
    std::optional<std::string> settings_seen_;
    std::optional<std::string> scores_seen_;
};

}  // namespace carom::play
