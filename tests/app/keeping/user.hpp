#pragma once

#include <fmt/format.h>

#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/screens/sandbox_screen.hpp"
#include "io/link.hpp"
#include "io/trash.hpp"
#include "replay/run_library.hpp"
#include "support/disk.hpp"
#include "support/rig.hpp"

namespace carom::testing {

/// A rig with the things that a user does to their files.
struct User : Rig {
    using Rig::Rig;

    io::Store& store() { return context().store; }
    std::vector<replay::RunLibrary::Item> saves() { return replay::RunLibrary(store()).saves(); }
    void tap(const std::string& label) {
        frame();
        click(target(label).centre());
    }
    void leave() {
        context().ask(ui::Back{});
        frame();
    }
    void show(std::string_view screen) {
        if (!app.show(screen, {})) throw std::runtime_error("no such screen");
        frame();
    }

    /// Starts a run of Breakout, and launches.
    void play(float seconds, const Launch& launch = {.game = "breakout", .seed = 4}) {
        if (!app.start(launch)) throw std::runtime_error("no such course");
        press(ui::key::space);
        run(seconds, 20);
    }
    const io::RunInfo& info() { return game().match().run().info(); }
    void play_to_the_result() {
        for (int i = 0; i < 4000 && !shows("Watch replay"); ++i) {
            if (i % 20 == 0 && game().match().outcome() == Outcome::playing) press(ui::key::space);
            frame(0.05f);
        }
    }
    /// The value under a caption, as the last frame drew it last.
    std::string stat(const std::string& caption) const {
        const auto found = std::find_if(captions.rbegin(), captions.rend(),
                                        [&](const auto& each) { return each.text == caption; });
        return found == captions.rend() ? "(not shown)" : found.base()->text;
    }

    void open_empty_scene() {
        app.open_file({"void.json", R"({"format": "carom-scene", "version": 1, "gravity": [0, 0],
            "sandbox": {"view": [[0, 0], [8, 6]]}, "bodies": []})"});
        run(0.1f);
    }
    const ui::scene_editor::Workspace& work() {
        return dynamic_cast<ui::scene_editor::SandboxScreen&>(app.top()).work();
    }
    std::size_t bodies() { return work().view().pieces.size(); }
    Vec2 pixel(Vec2 point) { return context().viewport.space.to_pixels(work().camera.to_screen(point)); }
    void draw_ball(Vec2 centre, float radius = 0.3f) {
        tap("Ball");
        drag(pixel(centre), pixel(centre + Vec2{radius, 0}), false, 2);
    }
    /// Drags the timeline to a moment within its first ten seconds.
    void scrub_to(int moment) {
        const Aabb track = target("Timeline");
        const float inset = 12 * context().viewport.space.scale;
        click({mix(track.min.x + inset, track.max.x - inset, static_cast<float>(moment) / 600),
               track.centre().y});
        while (work().seeking) frame();
    }
    void save_scene() {
        tap("Save");
        run(0.1f);
        tap(shows("Replace") ? "Replace" : "Save");
    }
    /// The number of bodies in each draft, newest first.
    std::vector<std::size_t> drafts() {
        std::vector<std::size_t> sizes;
        for (const std::string& name : ui::scene_editor::draft_names(store()))
            sizes.push_back(sandbox::read_scene(*store().fetch(name))->parts.bodies.size());
        return sizes;
    }

    /// Clicks a cell of the editor's board, counted along its rows.
    void paint(int cell) {
        frame();
        const Aabb board = target("Drawing board");
        const int row = cell / 14;
        click(board.min + Vec2{board.size().x * (static_cast<float>(cell % 14) + 0.5f) / 14,
                               board.size().y * (static_cast<float>(row) + 0.5f) / 18});
    }

    void open_link(const std::string& bytes) {
        send(ui::PasteEvent{io::write_link(bytes).value()});
        frame();
    }
};

inline std::string pack_titled(const std::string& title, const std::string& rows = "dddd") {
    return fmt::format("format = 'carom-breakout'\nversion = 1\ntitle = '{}'\n[[levels]]\nrows = '{}'\n",
                       title, rows);
}

}  // namespace carom::testing
