#pragma once

#include <vector>

#include "games/topple/screens/match.hpp"

namespace carom::ui {

/// A match that keeps its player's progress, and starts each new run from it.
class CampaignMatch final : public ToppleMatch {
public:
    using ToppleMatch::ToppleMatch;

    /// A run whose seed is given, as the daily one's is, stays the same for everyone.
    static topple::Setup for_player(const Context& context, topple::Setup setup, const MatchOptions& options);

    void restart(Context& context) override;
    Summary summary(const Context& context) const override;
    std::vector<MenuItem> extra_items(Context& context) override;

private:
    void follow(Context& context, const topple::Events& events) override;
    bool earns() const { return stored() && has_player(); }
    void store_progress(Context& context);
    void begin(Context& context, const topple::Setup& setup);

    topple::PerkSet unlocked_ = 0;  ///< By this run.
};

}  // namespace carom::ui
