#pragma once

#include <optional>
#include <string>

#include "games/balance/rules/pair_rules.hpp"
#include "games/balance/screens/effects.hpp"
#include "games/balance/screens/hud.hpp"
#include "games/balance/screens/steering.hpp"
#include "shell/board.hpp"
#include "shell/match.hpp"

namespace carom::ui {

/// A rod of a game for two, as shell/board.hpp describes. It has no tuning panel.
class BalanceBoard {
public:
    using Pair = balance::PairGame;

    explicit BalanceBoard(bool /*under_way*/) {}

    void steer(const Context& context, const Controls& controls, const balance::Game& game, int player,
               balance::Input& input);
    void follow(Context& context, const balance::Game& game, const balance::Events& events,
                const BoardFacts& facts);
    void draw(Context& context, const balance::Game& game, const Playback& playback, const BoardFacts& facts,
              balance::Input& input);
    /// The end of the rod on that player's side.
    Aabb piece_of(const balance::Game& game, int player) const;

    static void clear_presses(balance::Input& /*input*/) {}
    static sound::Mood mood_of(const balance::Game& game);
    static std::string score_text(std::int64_t score) { return tenths_text(score); }
    static std::string how_to_play(const Context& context, Device device, std::optional<int> seat, Mode mode);

private:
    void arrange(const Context& context, const balance::Game& game);

    BalanceEffects effects_;
    BalanceLayout layout_;
    RodSteering steering_;
};

}  // namespace carom::ui
