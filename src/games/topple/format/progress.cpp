#include "games/topple/format/progress.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "core/fields.hpp"
#include "games/topple/format/launch.hpp"

namespace carom::topple {
namespace {

constexpr const char* chain_count = "topple/chain";
constexpr const char* won_count = "topple/won";

std::string level_count(int place, std::string_view what) {
    return fmt::format("topple/level/{}/{}", campaign().ids.at(place), what);
}

std::vector<std::uint64_t> campaign_hashes() {
    std::vector<std::uint64_t> hashes;
    hashes.reserve(campaign().levels->size());
    for (const Level& level : *campaign().levels) hashes.push_back(hash_of(level));
    return hashes;
}

}  // namespace

std::optional<int> place_in_campaign(const Level& level) {
    static const std::vector<std::uint64_t> hashes = campaign_hashes();
    const auto found = std::ranges::find(hashes, hash_of(level));
    if (found == hashes.end()) return std::nullopt;
    return static_cast<int>(found - hashes.begin());
}

LevelProgress progress_at(const io::Progress& progress, int place) {
    const auto count = [&](std::string_view what) { return progress.count(level_count(place, what)); };
    LevelProgress level{.reached = place == 0 || count("reached") > 0,
                        .cleared = count("cleared") > 0,
                        .best = count("score")};
    for (std::size_t medal = 0; medal < medal_names.size(); ++medal)
        level.medals |= (count(medal_names.at(medal)) > 0 ? 1U : 0U) << medal;
    return level;
}

std::optional<int> next_reached(const io::Progress& progress, int place) {
    for (int next = place + 1; next < std::ssize(campaign().ids); ++next) {
        if (progress_at(progress, next).reached) return next;
    }
    return std::nullopt;
}

Totals totals_of(const io::Progress& progress) {
    Totals totals{.chain = static_cast<int>(std::min<std::int64_t>(progress.count(chain_count), max_pieces)),
                  .wins = progress.count(won_count) > 0 ? 1 : 0};
    const Levels& levels = *campaign().levels;
    for (int place = 0; place < std::ssize(levels); ++place) {
        const LevelProgress level = progress_at(progress, place);
        totals.reached += level.reached ? 1 : 0;
        totals.cleared += level.cleared ? 1 : 0;
        totals.bosses += level.cleared && levels[place].boss ? 1 : 0;
        totals.medals += std::popcount(level.medals);
    }
    return totals;
}

void note_progress(io::Progress& progress, const View& view, bool practice) {
    const std::optional<int> place = place_in_campaign(*view.level);
    if (!place) return;
    const bool cleared = std::ssize(view.results) > view.stage;
    progress.raise(level_count(*place, "reached"), 1);
    if (cleared) progress.raise(level_count(*place, "cleared"), 1);
    if (practice) return;
    progress.raise(chain_count, view.best_chain);
    if (!cleared) return;
    const LevelResult& result = view.results.back();
    progress.raise(level_count(*place, "score"), result.score);
    for (std::size_t medal = 0; medal < medal_names.size(); ++medal) {
        if (result.has(static_cast<Medal>(medal)))
            progress.raise(level_count(*place, medal_names.at(medal)), 1);
    }
    if (view.outcome == Outcome::won && view.route.size() > 1) progress.raise(won_count, 1);
}

}  // namespace carom::topple
