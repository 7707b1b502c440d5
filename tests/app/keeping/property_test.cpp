// The rule for the user's files, through the screens: two copies of the app on one disk that fills and fails.

#include "support/property.hpp"
#include "app/keeping/user.hpp"
#include "app/requests.hpp"
#include "core/random.hpp"
#include "games/breakout/format/folders.hpp"
#include "games/breakout/format/loaded_pack.hpp"
#include "games/breakout/screens/editor/requests.hpp"
#include "games/breakout/screens/match.hpp"
#include "games/sandbox/format/folders.hpp"
#include "games/sandbox/screens/requests.hpp"
#include "replay/import.hpp"
#include "support/folders.hpp"
#include "support/ledger.hpp"

namespace carom::testing {
namespace {

/// Each ball is drawn with a radius of its own.
void note_balls(Belongings& found, const sandbox::Scene& scene) {
    for (const scene::SceneBody& body : scene.parts.bodies)
        note(found, fmt::format("ball {}", std::get<Circle>(body.definition.shapes.at(0).geometry).radius));
}

/// Each run has a seed of its own, and each brick a cell.
Belongings belongings_in(const std::string& name, const std::string& bytes) {
    const io::Source file{name, bytes};
    Belongings found;
    if (name == io::scores_name) {
        const io::Scores scores = io::read_scores(file).value();
        for (const io::Record& record : scores) note(found, "record " + record.course.content, record.score);
    } else if (name == io::settings_name) {
        const io::Settings settings = io::read_settings(file).value();
        for (const auto& [choice, value] : settings.choices) note(found, choice);
    } else if (name.starts_with(sandbox::scenes_folder)) {
        note_balls(found, sandbox::read_scene(file).value());
    } else if (name.starts_with(io::saves_folder)) {
        note(found, fmt::format("run {}", breakout::read_setup(file).value().seed),
             io::read_run_info(file).value().ticks);
    } else if (name.starts_with(breakout::received_folder)) {
        note(found, breakout::load_pack(file).value().pack.title.text);
    } else if (name.starts_with(breakout::own_packs_folder) ||
               io::folder_of(name) == breakout::drafts_folder) {
        const breakout::Pack pack = breakout::load_pack(file).value().pack;
        for (const breakout::Level& level : pack.levels) {
            for (const breakout::BrickDef& brick : level.bricks) {
                const breakout::Cell cell = level.grid.cell_of(brick.box).value();
                note(found, fmt::format("brick {}", cell.row * 14 + cell.column));
            }
        }
    }
    return found;
}

enum class Place : std::uint8_t { title, game, sandbox, editor };

struct Tab {
    Tab(Disk& disk, bool in_browser)
        : storage(in_browser ? std::make_unique<TabStorage>(disk) : std::make_unique<DiskStorage>(disk)) {}

    std::unique_ptr<DiskStorage> storage;
    User user{host_on(*storage)};
    Place place = Place::title;
    Belongings made;
};

class Evening {
public:
    explicit Evening(std::uint64_t seed) : random_(seed), in_browser_(random_.chance(0.5f)) {
        for (std::optional<Tab>& tab : tabs_) tab.emplace(disk_, in_browser_);
    }

    /// Each of these returns what was lost, if anything.
    std::string step() {
        if (random_.chance(0.3f)) in_front_ = 1 - in_front_;
        std::optional<Tab>& tab = tabs_.at(in_front_);
        const int roll = random_.below(100);
        if (roll < 10) {
            disk_.mend();
            disk_.failing = random_.chance(0.3f);
            if (random_.chance(0.4f)) disk_.leave_room_for(random_.below(4000));
        } else if (roll < 14) {
            tab->storage->changes_until_killed = random_.below(3);
            act(*tab);
            tab.emplace(disk_, in_browser_);
        } else {
            act(*tab);
            if (random_.chance(0.4f)) tab->user.run(1.1f, 20);
            for (int steps = random_.below(20); steps > 0; --steps) tab->storage->pump();
        }
        const Belongings found = on_disk();
        return first_lost(std::exchange(safe_, found), found);
    }

    std::string finish() {
        disk_.mend();
        for (std::optional<Tab>& tab : tabs_) {
            tab->storage->settle();
            tab->user.app.suspend();
            tab->storage->settle();
        }
        const Belongings found = on_disk();
        return first_lost(safe_, found) + first_lost(tabs_[0]->made, found) +
               first_lost(tabs_[1]->made, found);
    }

private:
    Belongings on_disk() {
        Belongings found;
        for (const auto& [name, bytes] : disk_.everything()) {
            const auto [known, is_new] = parsed_.try_emplace(name + bytes);
            if (is_new) known->second = belongings_in(name, bytes);
            for (const auto& [thing, amount] : known->second) note(found, thing, amount);
        }
        return found;
    }

    template <class Items>
    auto pick(const Items& items) {
        return items.at(random_.below(static_cast<int>(items.size())));
    }

    void act(Tab& tab) {
        if (tab.place != Place::title && random_.chance(0.2f)) {
            tab.user.leave();
            tab.place = Place::title;
            return;
        }
        switch (tab.place) {
            case Place::title: return at_title(tab);
            case Place::game: return in_game(tab);
            case Place::sandbox: return in_sandbox(tab);
            case Place::editor: return in_editor(tab);
        }
    }

    static void enter(Tab& tab, Place place, const auto& request) {
        tab.user.context().ask(request);
        tab.user.run(0.1f);
        tab.place = place;
    }

    void at_title(Tab& tab) {
        User& user = tab.user;
        io::Store& store = user.store();
        std::vector<std::string> scenes = store.list(sandbox::scene_drafts_folder);
        std::ranges::copy(store.list(sandbox::scenes_folder), std::back_inserter(scenes));
        std::vector<std::string> packs = ui::editor::Project::drafts(store);
        std::ranges::copy(ui::editor::Project::packs_without_draft(store), std::back_inserter(packs));
        const int roll = random_.below(9);
        if (roll == 0 && !user.saves().empty()) {
            enter(tab, Place::game, ui::ContinueRun{pick(user.saves()).name});
        } else if (roll <= 1) {
            user.app.start({.game = "breakout"});
            tab.place = Place::game;
        } else if (roll == 2 && !scenes.empty()) {
            enter(tab, Place::sandbox,
                  ui::scene_editor::OpenScene{ui::scene_editor::read_stored(store, pick(scenes)).value()});
        } else if (roll <= 3) {
            user.open_empty_scene();
            tab.place = Place::sandbox;
        } else if (roll == 4 && !packs.empty()) {
            enter(tab, Place::editor,
                  ui::editor::EditProject{ui::editor::Project::open(store, pick(packs)).value()});
        } else if (roll <= 5) {
            enter(tab, Place::editor, ui::editor::EditProject{{store, ui::editor::blank_pack()}});
        } else if (roll == 6) {
            const std::string title = fmt::format("sent {}", ++count_);
            user.open_link(pack_titled(title));
            user.leave();
            user.context().choose("choice of " + title, "on");
            note(tab.made, title);
            note(tab.made, "choice of " + title);
        } else {
            delete_or_restore(tab, scenes, packs);
        }
        user.host.seed = 1000 * static_cast<std::uint64_t>(++count_);
    }

    void delete_or_restore(Tab& tab, const std::vector<std::string>& scenes,
                           const std::vector<std::string>& packs) {
        io::Store& store = tab.user.store();
        replay::Profile& profile = tab.user.context().profile;
        const std::vector<io::TrashItem> trash = io::list_trash(store);
        const int roll = random_.below(5);
        if (roll == 0 && !scenes.empty()) io::discard(store, {pick(scenes)});
        if (roll == 1 && !packs.empty()) io::discard(store, breakout::files_of_pack(pick(packs)));
        if (roll == 2 && !profile.scores().empty()) profile.delete_record(pick(profile.scores()).course);
        if (roll >= 3 && !trash.empty())
            replay::restore(pick(trash), store, profile, testing::work_folders());
    }

    void in_game(Tab& tab) {
        User& user = tab.user;
        user.host.seed = 1000 * static_cast<std::uint64_t>(++count_);
        if (user.game().paused()) user.press(ui::key::escape);
        while (user.game().counting_down()) user.frame(0.05f);
        const auto& game = dynamic_cast<const ui::BreakoutMatch&>(user.game().match()).simulation();
        // A run that ends has no save, so none is played that far.
        if (game.view().lives == 1 || random_.chance(0.3f)) {
            for (int presses = 0; presses < 2; ++presses) user.press(ui::key::letter('r'));
            return;
        }
        user.press(ui::key::space);
        user.run(0.5f, 20);
        note(tab.made, fmt::format("run {}", game.setup().seed), user.info().ticks);
        if (user.info().score > 0) note(tab.made, "record " + user.info().course.content, user.info().score);
    }

    void in_sandbox(Tab& tab) {
        User& user = tab.user;
        const sandbox::Session& session = user.work().session;
        const int roll = random_.below(10);
        if (roll < 4) {
            const Vec2 centre{random_.between(1, 6), 3};
            user.draw_ball(centre, 0.2f + 0.001f * static_cast<float>(++count_));
            note_balls(tab.made, user.work().scene());
        } else if (roll < 6) {
            user.scrub_to(random_.below(session.timeline().last() + 1));
            if (random_.chance(0.5f)) user.press(ui::key::space);
        } else if (roll == 6 && user.bodies() > 0) {
            user.tap("Hand");
            user.click(user.pixel(user.work().view().frame_of(user.work().view().pieces.front().id).centre));
        } else if (roll == 7) {
            user.press(ui::key::letter('r'));
        } else if (roll == 8) {
            user.save_scene();
        } else {
            // To undo what is on show is to ask for it to go. What lies ahead on the timeline is not on show.
            if (!session.has_work_ahead()) user.tap("Redo");
            if (session.has_work_ahead())
                user.send(ui::KeyEvent{.key = ui::key::letter('z'), .control = true});
        }
    }

    void in_editor(Tab& tab) {
        if (random_.chance(0.3f)) return tab.user.press(ui::key::letter('s'), true);
        tab.user.paint(cells_);
        note(tab.made, fmt::format("brick {}", cells_++));
    }

    Random random_;
    bool in_browser_;
    Disk disk_;
    std::array<std::optional<Tab>, 2> tabs_;
    std::size_t in_front_ = 0;
    Belongings safe_;  ///< What has been on the disk, and so must stay there.
    std::map<std::string, Belongings> parsed_;
    int count_ = 0;
    int cells_ = 0;
};

RC_GTEST_PROP(SlowKeeping, NoSequenceOfActionsKillsAndFaultsLosesWhatWasMadeOrEarned, ()) {
    Evening evening(any_whole(0, 1 << 30));
    for (int steps = any_whole(1, 70); steps > 0; --steps) RC_ASSERT(evening.step() == std::string());
    RC_ASSERT(evening.finish() == std::string());
}

}  // namespace
}  // namespace carom::testing
