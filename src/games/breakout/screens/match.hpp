#pragma once

#include "games/breakout/format/traits.hpp"
#include "games/breakout/screens/board.hpp"
#include "shell/game_match.hpp"

namespace carom::ui {

class BreakoutMatch final : public GameMatch<breakout::Game> {
public:
    BreakoutMatch(Context& context, replay::Run<breakout::Game> played, MatchOptions chosen);

    void seek(Context& context, std::int64_t tick) override;
    void draw(Context& context, const Playback& playback) override;
    void restart(Context& context) override;
    Summary summary(const Context& context) const override;
    std::vector<Fact> describe() const override;
    sound::Mood mood() const override { return BreakoutBoard::mood_of(simulation()); }

    /// Where the field was last drawn.
    const draw::Space& field_space() const { return board_.space(); }

private:
    void read_controls(Context& context) override;
    void follow(Context& context, const breakout::Events& events) override;

    BreakoutBoard board_;
};

}  // namespace carom::ui
