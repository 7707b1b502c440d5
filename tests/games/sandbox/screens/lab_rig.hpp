#pragma once

#include <gmock/gmock.h>

#include "games/sandbox/screens/puzzle/puzzle_screen.hpp"
#include "games/sandbox/screens/sandbox_screen.hpp"
#include "support/rig.hpp"

namespace carom::ui::scene_editor {

/// The app at the title, with ways to work the Sandbox and a puzzle by a scene's own coordinates.
struct LabRig : testing::Rig {
    using Rig::Rig;

    bool touch = false;

    const Workspace& work() { return dynamic_cast<SandboxScreen&>(app.top()).work(); }
    const Board& board() { return dynamic_cast<PuzzleScreen&>(app.top()).board(); }
    BodyState body(int serial) { return work().view().frame_of(work().view().body_numbered(serial)); }
    JointDef joint(int serial) {
        return *work().view().world.definition(work().view().joint_numbered(serial));
    }

    Vec2 pixel(Vec2 point) {
        const bool in_puzzle = dynamic_cast<PuzzleScreen*>(&app.top()) != nullptr;
        return context().viewport.space.to_pixels(
            (in_puzzle ? board().camera : work().camera).to_screen(point));
    }

    /// An empty room of 8 by 6 m, which is the body 1, with time standing still.
    void start_from_nothing() {
        for (const char* label : {"Sandbox", "New scene"}) use(label);
        run(0.5f);
    }

    /// `labels` lead to the one that is used.
    void draw(std::initializer_list<const char*> labels, std::vector<Vec2> path) {
        for (const char* label : labels) use(label);
        run(0.5f);
        if (!touch) move(pixel(path.front()));
        point(Pointer::Kind::down, pixel(path.front()), touch);
        for (const Vec2 at : path) move(pixel(at), touch);
        point(Pointer::Kind::up, pixel(path.back()), touch);
        frame();
    }

    void type(const std::string& field, const std::string& text) {
        use(field);
        send(TextEvent{text});
        press(key::enter);
    }
    void set(const std::string& slider, const std::string& text) { type(slider + ", as a number", text); }

    bool offers(const std::string& label) { return std::ranges::count(widgets(), label, &Widget::label) > 0; }
};

}  // namespace carom::ui::scene_editor
