#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "games/topple/format/traits.hpp"
#include "shell/game_match.hpp"

namespace carom::ui {

/// All that is seen and heard of a run. It is made of the parts in play/.
class ToppleMatch : public GameMatch<topple::Game> {
public:
    ToppleMatch(Context& context, replay::Run<topple::Game> played, MatchOptions chosen);
    ~ToppleMatch() override;

    void seek(Context& context, std::int64_t tick) override;
    float pace() const override;
    void draw(Context& context, const Playback& playback) override;
    void restart(Context& context) override;
    Summary summary(const Context& context) const override;
    std::vector<Fact> describe() const override;
    bool mouse_steers() const override;

    /// Where the field was last drawn, without shake or zoom. It is a space as picture.hpp means it.
    const draw::Space& field_space() const;

protected:
    void read_controls(Context& context) override;
    void follow(Context& context, const topple::Events& events) override;
    /// Puts a new run in place of this one, and forgets the old one's effects.
    void start(Context& context, topple::Setup setup);

private:
    struct Parts;

    void draw_overlays(Context& context, const Playback& playback);

    std::unique_ptr<Parts> parts_;
};

}  // namespace carom::ui
