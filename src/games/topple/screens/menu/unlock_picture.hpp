#pragma once

/// How perks that play unlocks are shown.

#include <string>
#include <vector>

#include "games/topple/format/unlocks.hpp"
#include "ui/context.hpp"

namespace carom::ui::topple_menu {

std::string perk_title(const Catalogue& tr, topple::Perk perk);
/// As "Moon, Hydra".
std::string perk_titles(const Catalogue& tr, const std::vector<topple::Perk>& perks);
/// As "Earn 10 medals".
std::string condition_text(const Catalogue& tr, const topple::Unlock& unlock);

/// Its icon in grey, under a padlock.
void draw_locked_perk(Context& context, topple::Perk perk, Vec2 centre, float radius);
/// The condition, and under it a bar of how far the player has come. It is 30 units high.
void draw_condition(Context& context, const topple::Unlock& unlock, const topple::Totals& totals, Vec2 corner,
                    float width);

/// These two fill a strip of this height.
inline constexpr float strip_height = 58.0f;
void draw_next_unlock(Context& context, const topple::Unlock& unlock, const topple::Totals& totals,
                      const Aabb& strip);
void draw_unlocked(Context& context, const std::vector<topple::Perk>& perks, const Aabb& strip);

}  // namespace carom::ui::topple_menu
