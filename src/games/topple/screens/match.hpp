#pragma once

#include "games/topple/format/traits.hpp"
#include "shell/game_match.hpp"

namespace carom::ui {

class ToppleMatch : public GameMatch<topple::Game> {
public:
    using GameMatch::GameMatch;

    void draw(Context& context, const Playback& playback) override;

private:
    void read_controls(Context& context) override;
};

}  // namespace carom::ui
