#pragma once

#include <array>
#include <optional>
#include <string>

#include "games/breakout/rules/pair_rules.hpp"
#include "games/breakout/screens/effects.hpp"
#include "games/breakout/screens/hud.hpp"
#include "shell/board.hpp"
#include "shell/ghost.hpp"
#include "shell/match.hpp"
#include "shell/paddle_steering.hpp"

namespace carom::ui {

/// As shell/board.hpp describes.
class BreakoutBoard {
public:
    using Pair = breakout::PairGame;

    explicit BreakoutBoard(bool under_way);

    void steer(const Context& context, const Controls& controls, const breakout::Game& game, int player,
               breakout::Input& input);
    void follow(Context& context, const breakout::Game& game, const breakout::Events& events,
                const BoardFacts& facts);
    void draw(Context& context, const breakout::Game& game, const Playback& playback, const BoardFacts& facts,
              breakout::Input& input, const Ghost<breakout::Game>* ghost = nullptr);

    /// Where the field was last drawn.
    const draw::Space& space() const { return space_; }
    Aabb piece_of(const breakout::Game& game, int player) const {
        return space_.to_pixels(game.view().paddle_of(player).box());
    }

    static void clear_presses(breakout::Input& input) { input.launch = input.skip = false; }
    static sound::Mood mood_of(const breakout::Game& game);
    static std::string score_text(std::int64_t score) { return grouped(score); }
    static std::string how_to_play(const Context& context, Device device, std::optional<int> seat, Mode mode);

private:
    BreakoutEffects effects_;
    BreakoutHud hud_;
    draw::Space space_;
    std::array<PaddleSteering, seat_count> steering_;
};

}  // namespace carom::ui
