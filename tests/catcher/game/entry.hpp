#pragma once

#include <cmath>

#include "catcher/game/traits.hpp"
#include "shell/runs_entry.hpp"

namespace carom::ui {

class CatcherMatch final : public GameMatch<catcher::Game> {
public:
    using GameMatch::GameMatch;

    void draw(Context& context, const Playback& /*playback*/) override {
        const catcher::State& view = simulation().view();
        const auto at = [](int x, int y) { return Vec2{static_cast<float>(x), static_cast<float>(y)}; };
        draw::Layer layer(context.list);
        layer.use(draw::Space::fitting({{}, at(catcher::width, catcher::height + 2)},
                                       context.viewport.space.to_pixels(context.viewport.safe)));
        context.list.circle(at(view.ball, view.fallen), 1.0f, {theme::ink});
        context.list.line(at(view.bat - catcher::bat_reach, catcher::height + 1),
                          at(view.bat + catcher::bat_reach, catcher::height + 1), 1.0f, {theme::green});
    }

private:
    void read_controls(Context& context) override {
        input().way = static_cast<int>(std::lround(context.controls.steering().axis));
    }
};

inline GameEntry catcher_entry() {
    return {.name = "catcher",
            .title = verbatim("Catcher"),
            .tagline = verbatim("Be under the ball"),
            .icon = "target",
            .accent = theme::green,
            .runs = runs_of<CatcherMatch>()};
}

}  // namespace carom::ui
