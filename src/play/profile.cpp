#include "play/profile.hpp"

#include <algorithm>

#include "play/file_names.hpp"
#include "play/shelf.hpp"
#include "play/trash.hpp"

namespace carom::play {

template <class Value>
std::optional<Value> Profile::load(const std::string& name,
                                   formats::Result<Value> (*read)(const formats::Source&),
                                   std::string (*write)(const Value&), const Value& present,
                                   std::optional<std::string>& seen) {
    const auto source = store_.read(name);
    const std::string base = source && !*source ? "absent" : base_of(name, source);
    if (std::exchange(seen, base) == base || (source && !*source)) return std::nullopt;
    formats::Result<Value> value = source ? read(**source) : tl::unexpected(source.error());
    if (value) return std::move(*value);
    if (!source || value.error().too_new) {
        store_.report({StorageNotice::Kind::left_alone, value.error()});
    } else if (!store_.is_waiting(name)) {
        // Writing is what sets a damaged file aside.
        store_.merge(name, write(present), "");
    }
    return std::nullopt;
}

Profile::Profile(Store& store) : store_(store) {
    refresh();
}

void Profile::refresh() {
    if (const auto stored = load(settings_name, formats::read_settings, formats::write_settings,
                                 saved_settings_, settings_seen_))
        settings_ = merged(std::exchange(saved_settings_, *stored), settings_, *stored);
    if (auto stored = load(scores_name, formats::read_scores, formats::write_scores, scores_, scores_seen_))
        scores_ = std::move(*stored);
}

void Profile::save_settings(const std::vector<std::string>& after) {
    if (settings_ == saved_settings_) return;
    const formats::Settings earlier = std::exchange(saved_settings_, settings_);
    settings_seen_.reset();
    store_.merge(settings_name, formats::write_settings(settings_), formats::write_settings(earlier), after);
}

void Profile::replace_settings(const formats::Settings& settings) {
    refresh();
    if (settings == settings_) return;
    const auto copy =
        discard(store_, {}, {{settings_name, formats::write_settings(settings_)}}, TrashReason::replaced);
    settings_ = settings;
    save_settings({copy.value_or("")});
}

const formats::Record* Profile::record(const formats::Course& course) const {
    const auto best = std::ranges::find(scores_, course, &formats::Record::course);
    return best == scores_.end() ? nullptr : &*best;
}

std::int64_t Profile::best_score(const formats::Course& course) const {
    const formats::Record* best = record(course);
    return best != nullptr ? best->score : 0;
}

void Profile::store_scores(formats::Scores scores, const std::vector<std::string>& after) {
    if (scores == scores_) return;
    const formats::Scores earlier = std::exchange(scores_, std::move(scores));
    scores_seen_.reset();
    store_.merge(scores_name, formats::write_scores(scores_), formats::write_scores(earlier), after);
}

void Profile::submit(const formats::Scores& results) {
    refresh();
    formats::Scores scores = scores_;
    for (const formats::Record& result : results) add_result(scores, result);
    store_scores(std::move(scores), {});
}

formats::Result<void> Profile::delete_record(const formats::Course& course) {
    refresh();
    const formats::Record* doomed = record(course);
    if (doomed == nullptr) return {};
    const std::string replay = Shelf::best_name(course);
    return discard(store_, {replay}, {{scores_name, formats::write_scores({*doomed})}})
        .map([&](const std::string& copy) {
            formats::Scores scores = scores_;
            std::erase_if(scores, [&](const formats::Record& each) { return each.course == course; });
            store_scores(std::move(scores), {copy});
        });
}

}  // namespace carom::play
