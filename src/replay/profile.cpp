#include "replay/profile.hpp"

#include <algorithm>

#include "io/file_names.hpp"
#include "io/trash.hpp"
#include "replay/run_library.hpp"

namespace carom::replay {

template <class Value>
std::optional<Value> Profile::load(const std::string& name, io::Result<Value> (*read)(const io::Source&),
                                   std::string (*write)(const Value&), const Value& present,
                                   std::optional<std::string>& seen) {
    const auto source = store_.read(name);
    const std::string base = source && !*source ? "absent" : io::base_of(name, source);
    if (std::exchange(seen, base) == base || (source && !*source)) return std::nullopt;
    io::Result<Value> value = source ? read(**source) : tl::unexpected(source.error());
    if (value) return std::move(*value);
    if (!source || value.error().too_new) {
        store_.report({io::StorageNotice::Kind::left_alone, value.error()});
    } else if (!store_.is_waiting(name)) {
        // Writing is what sets a damaged file aside.
        store_.merge(name, write(present), "");
    }
    return std::nullopt;
}

Profile::Profile(io::Store& store) : store_(store) {
    refresh();
}

void Profile::refresh() {
    if (const auto stored =
            load(io::settings_name, io::read_settings, io::write_settings, saved_settings_, settings_seen_))
        settings_ = merged(std::exchange(saved_settings_, *stored), settings_, *stored);
    if (auto stored = load(io::scores_name, io::read_scores, io::write_scores, scores_, scores_seen_))
        scores_ = std::move(*stored);
    if (const auto stored =
            load(io::progress_name, io::read_progress, io::write_progress, progress_, progress_seen_))
        progress_.raise(*stored);
}

void Profile::save_settings(const std::vector<std::string>& after) {
    if (settings_ == saved_settings_) return;
    const io::Settings earlier = std::exchange(saved_settings_, settings_);
    settings_seen_.reset();
    store_.merge(io::settings_name, io::write_settings(settings_), io::write_settings(earlier), after);
}

void Profile::replace_settings(const io::Settings& settings) {
    refresh();
    if (settings == settings_) return;
    const auto copy = io::discard(store_, {}, {{io::settings_name, io::write_settings(settings_)}},
                                  io::TrashReason::replaced);
    settings_ = settings;
    save_settings({copy.value_or("")});
}

const io::Record* Profile::record(const io::Course& course) const {
    const auto best = std::ranges::find(scores_, course, &io::Record::course);
    return best == scores_.end() ? nullptr : &*best;
}

std::int64_t Profile::best_score(const io::Course& course) const {
    const io::Record* best = record(course);
    return best != nullptr ? best->score : 0;
}

void Profile::store_scores(io::Scores scores, const std::vector<std::string>& after) {
    if (scores == scores_) return;
    const io::Scores earlier = std::exchange(scores_, std::move(scores));
    scores_seen_.reset();
    store_.merge(io::scores_name, io::write_scores(scores_), io::write_scores(earlier), after);
}

void Profile::submit(const io::Scores& results) {
    refresh();
    io::Scores scores = scores_;
    for (const io::Record& result : results) add_result(scores, result);
    store_scores(std::move(scores), {});
}

io::Result<void> Profile::delete_record(const io::Course& course) {
    refresh();
    const io::Record* doomed = record(course);
    if (doomed == nullptr) return {};
    const std::string replay = RunLibrary::best_name(course);
    return io::discard(store_, {replay}, {{io::scores_name, io::write_scores({*doomed})}})
        .map([&](const std::string& copy) {
            io::Scores scores = scores_;
            std::erase_if(scores, [&](const io::Record& each) { return each.course == course; });
            store_scores(std::move(scores), {copy});
        });
}

void Profile::raise_progress(const io::Progress& gains) {
    refresh();
    const io::Progress earlier = progress_;
    progress_.raise(gains);
    if (progress_ == earlier) return;
    progress_seen_.reset();
    store_.merge(io::progress_name, io::write_progress(progress_), "");
}

}  // namespace carom::replay
