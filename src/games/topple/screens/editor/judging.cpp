#include "games/topple/screens/editor/judging.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace carom::ui::level_editor {

std::optional<float> Judging::Tally::median_seconds() const {
    const std::size_t count = winning_seconds.size();
    if (count == 0) return std::nullopt;
    return 0.5f * (winning_seconds[(count - 1) / 2] + winning_seconds[count / 2]);
}

Judging::Judging(topple::Level level) : level_(std::move(level)) {}

void Judging::advance(int ticks) {
    if (is_finished()) return;
    const std::size_t turn = tallies_.front().goes > tallies_.back().goes ? 1 : 0;
    Tally& tally = tallies_.at(turn);
    if (!trial_) trial_.emplace(level_, pilots.at(turn), tally.goes + 1);
    if (!trial_->play(ticks)) return;
    ++tally.goes;
    if (trial_->won()) {
        tally.winning_seconds.push_back(trial_->seconds());
        std::ranges::sort(tally.winning_seconds);
    }
    trial_.reset();
}

std::string_view Judging::verdict() const {
    constexpr float short_seconds = 12;
    constexpr float long_seconds = 80;
    const auto& [expert, casual] = tallies_;
    if (expert.wins() == 0) return "topple_editor.verdict_unbeaten";
    if (expert.wins() < goes_each - 1) return "topple_editor.verdict_unfair";
    const float seconds = casual.median_seconds().value_or(*expert.median_seconds());
    if (seconds < short_seconds) return "topple_editor.verdict_short";
    if (seconds > long_seconds) return "topple_editor.verdict_long";
    return 2 * casual.wins() < goes_each ? "topple_editor.verdict_hard" : "topple_editor.verdict_fair";
}

}  // namespace carom::ui::level_editor
