#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "io/backup.hpp"
#include "support/rig.hpp"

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
    for (const std::string game : {"breakout", "balance"}) {
        add(game + "-pause", game, [](Rig& rig) { rig.press(key::escape); });
        add(game + "-result", game, lose);
        add(game + "-replay", game, [=](Rig& rig) { lose(rig), use(rig, "game.replay"); });
    }
    const auto serve = [](Rig& rig) { rig.press(key::space), rig.run(0.5f); };
    add("restart", "breakout", [=](Rig& rig) { serve(rig), rig.press(key::letter('r')); });
    add("title-continue", "breakout",
        [=](Rig& rig) { serve(rig), rig.press(key::escape), use(rig, "game.leave"); });
    add("replay-menu", "balance",
        [=](Rig& rig) { lose(rig), use(rig, "game.replay"), use(rig, "button.more"); });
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
    const auto open_tab = [=](Rig& rig, const char* tab) {
        if (rig.widget(rig.context().tr("sandbox.panel")).on == false) use(rig, "sandbox.panel");
        rig.press(key::letter('a'), true);
        use(rig, tab);
    };
    add("sandbox-world", "sandbox", [=](Rig& rig) { open_tab(rig, "sandbox.tab_world"); });
    add("sandbox-object", "sandbox", [=](Rig& rig) { open_tab(rig, "sandbox.tab_object"); });
    add("sandbox-learn", "sandbox", [=](Rig& rig) { open_tab(rig, "sandbox.tab_learn"); });
    add("sandbox-save", "sandbox", [=](Rig& rig) { use(rig, "sandbox.save"); });
    add("sandbox-car", "menu", [](Rig& rig) {
        ASSERT_TRUE(rig.app.start({.game = "sandbox", .pack = "car"}));
        rig.press(key::equals);
    });
    return all;
}

}  // namespace carom::testing
