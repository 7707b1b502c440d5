#pragma once

namespace carom::ui {

/// A new run or, from 1, that level alone, whether or not it has been reached.
struct PlayCampaign {
    int level = 0;
};

struct ShowCampaignLevels {};
struct ShowPerks {};

}  // namespace carom::ui
