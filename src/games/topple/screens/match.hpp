#pragma once

#include <cstdint>
#include <vector>

#include "games/topple/format/traits.hpp"
#include "games/topple/screens/board.hpp"
#include "shell/game_match.hpp"

namespace carom::ui {

class ToppleMatch : public GameMatch<topple::Game> {
public:
    using GameMatch::GameMatch;

    void seek(Context& context, std::int64_t tick) override;
    float pace() const override { return board_.pace(); }
    void draw(Context& context, const Playback& playback) override;
    void restart(Context& context) override { start_over(context, simulation().setup()); }
    Summary summary(const Context& context) const override;
    std::vector<Fact> describe() const override;
    sound::Mood mood() const override { return ToppleBoard::mood_of(simulation()); }
    bool mouse_steers() const override { return ToppleBoard::is_steered(simulation()); }

    const draw::Space& field_space() const { return board_.space(); }

protected:
    void read_controls(Context& context) override;
    void follow(Context& context, const topple::Events& events) override;
    /// Puts a new run in place of this one, and forgets the old one's effects.
    void start_over(Context& context, topple::Setup setup);

private:
    ToppleBoard board_;
};

}  // namespace carom::ui
