#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "games/topple/rules/pair_rules.hpp"
#include "shell/board.hpp"
#include "shell/ghost.hpp"
#include "shell/match.hpp"

namespace carom::ui {

/// All that is seen and heard of a field, as shell/board.hpp describes. It is made of the parts in play/.
class ToppleBoard {
public:
    using Pair = topple::PairGame;

    explicit ToppleBoard(bool under_way = false);
    ToppleBoard(ToppleBoard&&) noexcept;
    ~ToppleBoard();

    /// Drops the effects. What a player has learnt stays learnt, unless it is for a new run.
    void reset(bool for_new_run);

    void steer(const Context& context, const Controls& controls, const topple::Game& game, int player,
               topple::Input& input);
    void follow(Context& context, const topple::Game& game, const topple::Events& events,
                const BoardFacts& facts);
    void draw(Context& context, const topple::Game& game, const Playback& playback, const BoardFacts& facts,
              topple::Input& input, const Ghost<topple::Game>* ghost = nullptr);

    float pace() const;
    /// Where the field was last drawn, without shake or zoom. It is a space as picture.hpp means it.
    const draw::Space& space() const;
    Aabb piece_of(const topple::Game& game, int player) const;

    static bool is_steered(const topple::Game& game) { return game.view().phase != topple::Phase::choosing; }
    static void clear_presses(topple::Input& input);
    static sound::Mood mood_of(const topple::Game& game);
    static std::string score_text(std::int64_t score) { return grouped(score); }
    static std::string how_to_play(const Context& context, Device device, std::optional<int> seat, Mode mode);
    /// That of a stored run lacks the levels which another seed would draw.
    static topple::Setup for_any_seed(const topple::Setup& setup);

private:
    struct Parts;

    void draw_overlays(Context& context, const topple::Game& game, const Playback& playback,
                       const BoardFacts& facts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace carom::ui
