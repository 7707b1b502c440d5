#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "games/topple/rules/trial.hpp"

namespace carom::ui::level_editor {

/// The autopilots playing a level in turn, a little at a time. Go N of each has seed N, so the results depend
/// on the level alone.
class Judging {
public:
    static constexpr std::array pilots{PilotKind::expert, PilotKind::casual};
    static constexpr int goes_each = 10;

    struct Tally {
        int goes = 0;
        std::vector<float> winning_seconds;  ///< Rising.

        int wins() const { return static_cast<int>(winning_seconds.size()); }
        std::optional<float> median_seconds() const;
    };

    explicit Judging(topple::Level level);

    void advance(int ticks);
    bool is_finished() const { return tallies_.back().goes == goes_each; }
    /// In the order of `pilots`.
    const std::array<Tally, pilots.size()>& tallies() const { return tallies_; }
    /// What the finished results mean, as a key of the catalogue.
    std::string_view verdict() const;

private:
    topple::Level level_;
    std::optional<topple::Trial> trial_;
    std::array<Tally, pilots.size()> tallies_;
};

}  // namespace carom::ui::level_editor
