#include "games/topple/screens/editor/findings.hpp"

#include <algorithm>

namespace carom::ui::level_editor {

std::optional<Message> obstacle_of(const topple::Level& level) {
    if (std::ranges::none_of(level.pieces, topple::counts)) return message("topple_editor.nothing");
    if (level.boss &&
        std::ranges::count(level.pieces, topple::Material::core, &topple::PieceDef::material) == 0)
        return message("topple_editor.boss_without_core");
    return std::nullopt;
}

Findings::Findings(const topple::Level& level) : obstacle_(obstacle_of(level)) {
    for (std::size_t i = 0; i < level.pieces.size(); ++i) {
        if (!topple::building_site.contains(level.pieces[i].position)) outside_.push_back(i);
    }
    if (!obstacle_ && outside_.empty()) check_.emplace(level);
}

void Findings::advance(int ticks) {
    if (!check_ || !check_->play(ticks)) return;
    unsteady_ = check_->unsteady();
    check_.reset();
}

std::optional<Message> Findings::fault() const {
    if (!outside_.empty()) return message("topple_editor.outside", outside_.size());
    if (!unsteady_.empty()) return message("topple_editor.unsteady", unsteady_.size());
    return obstacle_;
}

}  // namespace carom::ui::level_editor
