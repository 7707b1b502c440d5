#include "games/breakout/screens/editor/project.hpp"

#include <algorithm>
#include <utility>

#include "games/breakout/format/folders.hpp"
#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/format/pack_file.hpp"
#include "io/text.hpp"
#include "io/trash.hpp"

namespace carom::ui::editor {
namespace {

using breakout::bases_folder;
using breakout::drafts_folder;

std::vector<std::string> names_in(io::Store& store, const std::string& folder) {
    std::vector<std::string> names = store.list(folder);
    for (std::string& name : names) name.erase(0, folder.size());
    return names;
}

std::optional<io::Source> stored(io::Store& store, const std::string& name) {
    return store.read(name).value_or(std::nullopt);
}

}  // namespace

Project::Project(io::Store& store, const Pack& pack) : bench(pack), store_(&store), base_(pack) {}

std::vector<std::string> Project::drafts(io::Store& store) {
    return names_in(store, drafts_folder);
}

std::vector<std::string> Project::packs_without_draft(io::Store& store) {
    const std::vector<std::string> drafted = drafts(store);
    std::vector<std::string> names = names_in(store, breakout::own_packs_folder);
    std::erase_if(names, [&](const std::string& name) { return std::ranges::count(drafted, name) > 0; });
    return names;
}

io::Result<Project> Project::open(io::Store& store, const std::string& name) {
    const auto draft = stored(store, drafts_folder + name);
    const auto file = stored(store, breakout::own_packs_folder + name);
    const auto source = draft ? draft : file;
    if (!source)
        return tl::unexpected(
            io::Problem{store.place_of(breakout::own_packs_folder + name), 0, message("file.unreadable")});
    return breakout::load_pack(*source).map([&](const breakout::LoadedPack& loaded) {
        Project project(store, loaded.pack);
        project.name_ = name;
        if (!draft) {
            project.file_bytes_ = source->bytes;
            project.file_is_broken_ = loaded.first_error() != nullptr;
            return project;
        }
        project.draft_ = io::Draft({drafts_folder + name, draft->bytes});
        const auto base = stored(store, bases_folder + name);
        project.base_ = breakout::read_pack(base.value_or(io::Source{})).value_or(blank_pack());
        return project;
    });
}

bool Project::unsaved() const {
    const Document& document = bench.document();
    if (unsaved_at_.first != document.revision())
        unsaved_at_ = {document.revision(), document.pack() != base_};
    return unsaved_at_.second;
}

std::string Project::file_stem() const {
    return io::file_stem(bench.document().cover().title.in(default_language));
}

std::string Project::free_name() const {
    for (int number = 1;; ++number) {
        std::string name = io::numbered_name(file_stem() + ".toml", number);
        const bool drafted_by_another =
            std::ranges::count(drafts(*store_), name) > 0 && !(name == name_ && draft_.is_ours(*store_));
        if (!drafted_by_another &&
            std::ranges::count(names_in(*store_, breakout::own_packs_folder), name) == 0)
            return name;
    }
}

void Project::remove_draft(const std::vector<std::string>& after) {
    const bool ours = draft_.is_ours(*store_);
    draft_.retire(*store_, after);
    if (ours) store_->remove(bases_folder + name_, after);
}

bool Project::draft_is_due(float seconds) {
    if (!draft_is_behind()) return false;
    const std::uint64_t revision = bench.document().revision();
    if (std::exchange(timed_, revision) != revision || !autosave_.is_running()) autosave_.note_change();
    return autosave_.advance(seconds);
}

bool Project::keep_draft() {
    if (!draft_is_behind() && (!draft_.is_written() || draft_.is_ours(*store_))) return true;
    drafted_ = bench.document().revision();
    autosave_.stop();
    if (!unsaved()) {
        remove_draft({});
        return true;
    }
    const bool contested =
        !name_.empty() && !draft_.is_ours(*store_) && !store_->is_free(drafts_folder + name_);
    if (contested) file_bytes_.clear();
    if (contested || name_.empty()) name_ = free_name();
    store_->write(bases_folder + name_, breakout::write_pack(base_));
    draft_.write(*store_, drafts_folder + name_, breakout::write_pack(bench.document().pack()));
    return !contested;
}

void Project::revert() {
    keep_draft();
    if (draft_.is_ours(*store_)) io::discard(*store_, {drafts_folder + name_, bases_folder + name_});
    bench.edit().replace(base_);
}

io::Result<Project::Reload> Project::follow_file() {
    if (name_.empty()) return Reload::nothing_new;
    const auto file = stored(*store_, breakout::own_packs_folder + name_);
    // Many programs empty or remove a file for a moment as they save it.
    if (!file || file->bytes.empty() || file->bytes == file_bytes_) return Reload::nothing_new;
    file_bytes_ = file->bytes;
    const auto loaded = breakout::load_pack(*file);
    file_is_broken_ = !loaded || loaded->first_error() != nullptr;
    if (file_is_broken_) return tl::unexpected(loaded ? loaded->first_error()->problem : loaded.error());
    if (loaded->pack == base_) return Reload::nothing_new;

    const bool had_changes = unsaved();
    const Pack joined = had_changes ? merged(base_, bench.document().pack(), loaded->pack) : loaded->pack;
    base_ = loaded->pack;
    bench.edit().replace(joined);
    drafted_ = unsaved_at_.first = -1;
    return had_changes ? Reload::merged : Reload::reloaded;
}

io::Result<std::string> Project::save() {
    // What changed on disk since the last look is taken in first. A fault shows as a broken file.
    static_cast<void>(follow_file());
    const Pack pack = bench.document().pack();
    std::string bytes = breakout::write_pack(pack);
    bool in_place = has_file() && !file_is_broken_;
    if (in_place && breakout::starts_as_lbreakout(file_bytes_)) {
        breakout::LbreakoutText set = breakout::write_lbreakout_set(pack);
        in_place = set.losses.empty() && pack.title == base_.title;
        if (in_place) bytes = std::move(set.text);
    }
    const std::string name = in_place ? name_ : free_name();
    std::string place = breakout::own_packs_folder + name;
    // The pack as it reads back is what later changes to the file are compared with.
    const auto written = breakout::load_pack({store_->place_of(place), bytes});
    if (!written || written->first_error() != nullptr)
        return tl::unexpected(written ? written->first_error()->problem : written.error());
    // The file as it was can be brought back, with the comments that saving drops.
    store_->replace(place, bytes);
    remove_draft({place});
    name_ = name;
    base_ = written->pack;
    if (base_ != pack) bench.edit().replace(base_);
    file_bytes_ = bytes;
    file_is_broken_ = false;
    unsaved_at_.first = -1;
    return place;
}

}  // namespace carom::ui::editor
