#include "io/draft.hpp"

#include "io/trash.hpp"

namespace carom::io {

bool Draft::is_ours(const Store& store) const {
    return !file_.name.empty() && store.holds(file_.name, file_.bytes);
}

void Draft::write(Store& store, const std::string& name, std::string bytes) {
    // `name` may be this draft's own.
    Draft next({name, std::move(bytes)});
    const Draft earlier = std::exchange(*this, std::move(next));
    written_ = true;
    if (earlier.written_) return store.write(file_.name, file_.bytes);
    if (earlier.name() == file_.name) return store.replace(file_.name, file_.bytes);
    store.write(file_.name, file_.bytes);
    if (earlier.is_ours(store)) discard(store, {earlier.name()}, {}, TrashReason::replaced);
}

void Draft::write_if_gone(Store& store) const {
    if (written_ && store.is_free(file_.name)) store.write(file_.name, file_.bytes);
}

void Draft::retire(Store& store, const std::vector<std::string>& saved) {
    if (is_ours(store)) store.remove(file_.name, saved);
    *this = {};
}

void AutosaveTimer::note_change() {
    seconds_idle_ = 0.0f;
    if (!seconds_unsaved_) seconds_unsaved_ = 0.0f;
}

bool AutosaveTimer::advance(float seconds) {
    constexpr float quiet_seconds = 0.5f;
    if (!seconds_unsaved_) return false;
    *seconds_unsaved_ += seconds;
    seconds_idle_ += seconds;
    return seconds_idle_ >= quiet_seconds || *seconds_unsaved_ >= longest_seconds_;
}

}  // namespace carom::io
