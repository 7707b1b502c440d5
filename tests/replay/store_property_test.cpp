// The store under every order in which two copies' writes can land, fail or be cut short.

#include <sstream>

#include <fmt/format.h>

#include "core/random.hpp"
#include "games/sandbox/format/folders.hpp"
#include "io/trash.hpp"
#include "replay/import.hpp"
#include "support/disk.hpp"
#include "support/folders.hpp"
#include "support/ledger.hpp"
#include "support/property.hpp"

namespace carom::testing {
namespace {

/// A work is a list of words, each of which somebody added.
void note_file(Belongings& found, const std::string& name, const std::string& bytes) {
    if (name == io::scores_name) {
        const io::Scores scores = io::read_scores({name, bytes}).value();
        for (const io::Record& record : scores) note(found, "record " + record.course.content, record.score);
    } else if (name == io::settings_name) {
        const io::Settings settings = io::read_settings({name, bytes}).value();
        for (const auto& [choice, value] : settings.choices) note(found, choice);
    } else if (!name.starts_with(io::automatic_prefix)) {
        std::istringstream words(bytes);
        for (std::string word; words >> word;) note(found, word);
    }
}

struct Copy {
    Copy(Disk& disk, bool in_tab)
        : storage(in_tab ? std::make_unique<TabStorage>(disk) : std::make_unique<DiskStorage>(disk)) {}

    std::unique_ptr<DiskStorage> storage;
    io::Store store{*storage};
    replay::Profile profile{store};
    Belongings made;
};

class TwoCopies {
public:
    explicit TwoCopies(std::uint64_t seed) : random_(seed), in_tabs_(random_.chance(0.6f)) {
        for (std::optional<Copy>& copy : copies_) copy.emplace(disk_, in_tabs_);
    }

    /// Each of these returns what was lost, if anything.
    std::string step() {
        std::optional<Copy>& copy = copies_.at(random_.below(2));
        const int roll = random_.below(100);
        if (roll < 55) {
            act(*copy);
        } else if (roll < 80) {
            for (int steps = random_.below(6); steps >= 0; --steps) copy->storage->pump();
        } else if (roll < 85) {
            copy->store.retry();
        } else if (roll < 95) {
            disk_.mend();
            disk_.failing = random_.chance(0.25f);
            disk_.jammed = random_.chance(0.1f);
            if (random_.chance(0.4f)) disk_.leave_room_for(random_.below(300));
        } else if (roll < 98) {
            copy->storage->changes_until_killed = random_.below(3);
            act(*copy);
            copy.emplace(disk_, in_tabs_);
        } else {
            reload(copy);
        }
        const Belongings found = on_disk();
        return first_lost(std::exchange(safe_, found), found);
    }

    std::string finish() {
        disk_.mend();
        for (std::optional<Copy>& copy : copies_) {
            copy->storage->settle();
            copy->store.retry();
            copy->storage->settle();
            if (!copy->store.waiting_changes().empty())
                return "still waiting: " + copy->store.waiting_changes().front().name;
        }
        const Belongings found = on_disk();
        return first_lost(safe_, found) + first_lost(copies_[0]->made, found) +
               first_lost(copies_[1]->made, found);
    }

private:
    Belongings on_disk() const {
        Belongings found;
        for (const auto& [name, bytes] : disk_.everything()) note_file(found, name, bytes);
        return found;
    }

    std::string new_word(Copy& copy) {
        std::string word = fmt::format("word{}", ++count_);
        note(copy.made, word);
        return word;
    }

    /// A page that closes hands what is waiting to the next.
    void reload(std::optional<Copy>& copy) {
        std::vector<io::Change> changes = copy->store.waiting_changes();
        const Belongings made = copy->made;
        copy.emplace(disk_, in_tabs_);
        copy->made = made;
        copy->store.adopt(std::move(changes));
        copy->profile.refresh();
    }

    void act(Copy& copy) {
        io::Store& store = copy.store;
        const std::string scene = fmt::format("scenes/{}.json", random_.below(2));
        const io::Course course{.game = "breakout", .content = std::to_string(random_.below(3))};
        const std::vector<std::string> drafts = store.list(sandbox::scene_drafts_folder);
        const std::vector<io::TrashItem> trash = io::list_trash(store);
        switch (random_.below(10)) {
            case 0: return store.replace(scene, new_word(copy));
            case 1:
                return store.write(scene,
                                   store.fetch(scene).value_or(io::Source{}).bytes + " " + new_word(copy));
            case 2: {
                const std::string draft = fmt::format("{}{}", sandbox::scene_drafts_folder, ++count_);
                const std::string resumed =
                    drafts.empty() ? "" : drafts.at(random_.below(static_cast<int>(drafts.size())));
                const std::string earlier = store.fetch(resumed).value_or(io::Source{}).bytes;
                store.write(draft, earlier + " " + new_word(copy));
                return store.supersede({resumed, earlier}, {draft});
            }
            case 3:
                return static_cast<void>(
                    io::discard(store, {random_.chance(0.5f) || drafts.empty() ? scene : drafts.back()})
                        .value());
            case 4:
                if (!trash.empty())
                    RC_ASSERT(replay::restore(trash.at(random_.below(static_cast<int>(trash.size()))), store,
                                              copy.profile, testing::work_folders())
                                  .has_value());
                return;
            case 5: {
                const std::int64_t score = 1 + random_.below(1000);
                note(copy.made, "record " + course.content, score);
                return copy.profile.submit({{course, "", score}});
            }
            case 6: RC_ASSERT(copy.profile.delete_record(course).has_value()); return;
            case 7:
                copy.profile.edit_settings().choices[new_word(copy)] = "on";
                return copy.profile.save_settings();
            case 8: return copy.profile.replace_settings({});
            default:
                return store.write(fmt::format("{}{:04}", io::automatic_prefix, ++count_),
                                   std::string(200, 'r'));
        }
    }

    Random random_;
    bool in_tabs_;
    Disk disk_;
    std::array<std::optional<Copy>, 2> copies_;
    Belongings safe_;  ///< What has been on the disk, and so must stay there.
    int count_ = 0;
};

RC_GTEST_PROP(Store, LosesNothingThatWasStoredAndInTheEndStoresEverything, ()) {
    TwoCopies copies(any_whole(0, 1 << 30));
    for (int steps = any_whole(1, 120); steps > 0; --steps) RC_ASSERT(copies.step() == std::string());
    RC_ASSERT(copies.finish() == std::string());
}

}  // namespace
}  // namespace carom::testing
