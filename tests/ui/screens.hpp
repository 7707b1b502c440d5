#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "games/topple/format/launch.hpp"
#include "io/backup.hpp"
#include "io/link.hpp"
#include "support/rig.hpp"
#include "support/topple_runs.hpp"

namespace carom::testing {

/// A screen in one of its states, and the way there from the title.
struct ScreenState {
    std::string name;
    std::function<void(Rig&)> reach;
};

/// Every screen that has a name, and then those that only lie behind another.
inline std::vector<ScreenState> every_screen() {
    using namespace ui;
    std::vector<ScreenState> all;
    const auto add = [&](const std::string& name, const std::string& first,
                         const std::function<void(Rig&)>& then) {
        all.push_back({name, [=](Rig& rig) {
                           ASSERT_TRUE(rig.app.show(first, {.seed = 1}));
                           rig.run(0.1f);
                           then(rig);
                       }});
    };
    const auto use = [](Rig& rig, const char* key) { rig.use(rig.context().tr(key)); };
    const auto lose = [](Rig& rig) {
        rig.hold(key::left);
        for (int frames = 0; frames < 4000 && rig.game().match().outcome() == Outcome::playing; ++frames) {
            if (frames % 20 == 0) rig.press(key::space);
            rig.frame(0.05f);
        }
        rig.release(key::left);
        rig.run(1.5f, 20);
    };
    const auto then_show = [](Rig& rig, const char* name) { ASSERT_TRUE(rig.app.show(name, {})); };
    for (const std::string& name : App::screen_names()) add(name, name, [](Rig&) {});
    for (const std::string game : {"breakout", "topple", "balance"}) {
        add(game + "-pause", game, [](Rig& rig) { rig.press(key::escape); });
        add(game + "-result", game, lose);
        add(game + "-replay", game, [=](Rig& rig) { lose(rig), use(rig, "game.replay"); });
    }
    for (const std::string game : {"breakout", "topple", "balance"}) {
        for (const Mode mode : {Mode::coop, Mode::versus}) {
            add(fmt::format("{}-{}", game, mode_names.at(static_cast<std::size_t>(mode))), "menu",
                [=](Rig& rig) {
                    ASSERT_TRUE(rig.app.start({.game = game, .players = 2, .seating = {mode}}));
                });
        }
    }
    const auto paste_own_link = [=](Rig& rig) {
        lose(rig);
        rig.send(PasteEvent{io::write_link(rig.game().match().run().brief_bytes()).value()});
    };
    add("challenge", "balance", paste_own_link);
    add("race-result", "balance",
        [=](Rig& rig) { paste_own_link(rig), use(rig, "challenge.race"), lose(rig); });
    add("replay-result", "balance", [=](Rig& rig) { lose(rig), use(rig, "game.replay"), rig.run(6, 20); });
    add("site", "settings", [=](Rig& rig) { use(rig, "settings.site"); });
    const auto serve = [](Rig& rig) { rig.press(key::space), rig.run(0.5f); };
    add("restart", "breakout", [=](Rig& rig) { serve(rig), rig.press(key::letter('r')); });
    add("title-continue", "breakout",
        [=](Rig& rig) { serve(rig), rig.press(key::escape), use(rig, "game.leave"); });
    add("replay-menu", "balance",
        [=](Rig& rig) { lose(rig), use(rig, "game.replay"), use(rig, "button.more"); });
    add("topple-offer", "menu", [](Rig& rig) {
        resume_topple(rig, run_at_offer());
        rig.run(1, 20);
    });
    add("topple-boss", "menu", [](Rig& rig) {
        ASSERT_TRUE(rig.app.start({.game = "topple", .pack = "crab", .seed = 1}));
        rig.press(key::space);
    });
    add("tuning", "balance", [=](Rig& rig) { use(rig, "button.tune"); });
    add("records-full", "balance", [=](Rig& rig) { lose(rig), then_show(rig, "records"); });
    add("runs-full", "balance", [=](Rig& rig) { lose(rig), then_show(rig, "runs"); });
    add("deleted-full", "breakout", [=](Rig& rig) {
        serve(rig), rig.press(key::letter('r')), use(rig, "game.restart"), then_show(rig, "deleted");
    });
    add("import", "menu", [](Rig& rig) {
        rig.send(FileEvent{io::Source{"a.backup", io::write_backup({{"scores.toml", ""}}).value()}});
    });
    add("editor-menu", "editor", [=](Rig& rig) { use(rig, "editor.menu"); });
    add("editor-order", "editor", [=](Rig& rig) { use(rig, "editor.levels"); });
    add("editor-text", "editor", [=](Rig& rig) { use(rig, "editor.menu"), use(rig, "editor.pack_title"); });
    add("editor-help", "editor", [](Rig& rig) { rig.press(key::f1); });
    add("editor-list", "editor",
        [=](Rig& rig) { rig.press(key::space), then_show(rig, "breakout-menu"), use(rig, "editor.title"); });
    const auto open_level_tab = [=](Rig& rig, const char* tab) {
        if (rig.widget(rig.context().tr("topple_editor.panel")).on == false) use(rig, "topple_editor.panel");
        use(rig, tab);
    };
    add("topple-editor-piece", "topple-editor",
        [=](Rig& rig) { rig.press(key::letter('a'), true), open_level_tab(rig, "topple_editor.tab_part"); });
    add("topple-editor-joint", "topple-my-levels", [=](Rig& rig) {
        use(rig, "topple_editor.new");
        rig.run(0.1f);
        // A box in the middle of the field, and a hinge in it.
        for (const KeyCode code : {key::enter, key::enter, key::letter('h'), key::enter}) rig.press(code);
        open_level_tab(rig, "topple_editor.tab_part");
        use(rig, "topple_editor.limited");
    });
    add("topple-editor-level", "topple-editor",
        [=](Rig& rig) { open_level_tab(rig, "topple_editor.tab_level"); });
    add("topple-editor-palette", "topple-editor", [](Rig& rig) {
        rig.display.pixels = {390, 844};
        rig.run(0.1f);
        rig.use(rig.context().tr("topple_editor.material", rig.context().tr("topple_material.wood")));
    });
    add("topple-editor-help", "topple-editor", [](Rig& rig) { rig.press(key::f1); });
    add("topple-copies", "topple-my-levels", [=](Rig& rig) { use(rig, "topple_editor.copy_built_in"); });
    const auto save_level = [=](Rig& rig) {
        use(rig, "topple_editor.new"), use(rig, "topple_editor.save"), use(rig, "button.back");
    };
    add("topple-my-levels-full", "topple-my-levels", save_level);
    add("topple-own-level", "topple-my-levels",
        [=](Rig& rig) { save_level(rig), use(rig, "topple_editor.untitled"); });
    const auto reach_all_levels = [](Rig& rig) {
        io::Progress progress;
        for (const std::string& id : topple::campaign().ids)
            progress.raise("topple/level/" + id + "/reached", 1);
        rig.context().profile.raise_progress(progress);
    };
    add("topple-levels-reached", "topple-levels", reach_all_levels);
    const auto open_tab = [=](Rig& rig, const char* tab) {
        if (rig.widget(rig.context().tr("sandbox.panel")).on == false) use(rig, "sandbox.panel");
        rig.press(key::letter('a'), true);
        use(rig, tab);
    };
    add("sandbox-world", "sandbox", [=](Rig& rig) { open_tab(rig, "sandbox.tab_world"); });
    add("sandbox-object", "sandbox", [=](Rig& rig) { open_tab(rig, "sandbox.tab_object"); });
    add("sandbox-learn", "sandbox", [=](Rig& rig) { open_tab(rig, "sandbox.tab_learn"); });
    add("sandbox-graphs", "sandbox", [=](Rig& rig) {
        open_tab(rig, "sandbox.tab_learn");
        for (const char* key : {"lab.energy_bars", "lab.new_graph", "instrument.protractor", "lab.plot"})
            use(rig, key);
    });
    add("sandbox-graphs-large", "sandbox-lesson", [=](Rig& rig) { use(rig, "lab.enlarge"); });
    add("sandbox-variants", "sandbox", [=](Rig& rig) { use(rig, "tool.hinge"); });
    for (const std::string kind : {"lesson", "puzzle"}) {
        add("sandbox-author-" + kind, "sandbox", [=](Rig& rig) {
            open_tab(rig, "sandbox.tab_author");
            use(rig, ("author." + kind).c_str());
        });
    }
    add("sandbox-solved", "menu", [](Rig& rig) {
        ASSERT_TRUE(
            rig.app.start({.game = "sandbox", .pack = "puzzles", .level = 1, .pilot = PilotKind::expert}));
        rig.run(5, 20);
    });
    add("sandbox-full-tray", "menu", [](Rig& rig) {
        ASSERT_TRUE(rig.app.start({.game = "sandbox", .pack = "puzzles", .level = 30}));
        rig.press(key::digit(4));
    });
    add("sandbox-save", "sandbox", [=](Rig& rig) { use(rig, "sandbox.save"); });
    add("sandbox-car", "menu", [](Rig& rig) {
        ASSERT_TRUE(rig.app.start({.game = "sandbox", .pack = "car"}));
        rig.press(key::equals);
    });
    return all;
}

}  // namespace carom::testing
