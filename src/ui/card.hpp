#pragma once

#include <vector>

#include "ui/menu.hpp"

namespace carom::ui {

struct CardStyle {
    float head_height = 62.0f;
    Colour accent = theme::blue;
    /// An ending plays behind the card, so it dims less, lets some light through and on a phone sits low.
    bool shows_scene = false;
};

/// Dims the screen and runs a menu at the foot of a card. Returns the room that is left for its head.
Aabb menu_card(Context& context, Menu& menu, const std::vector<MenuItem>& items, const CardStyle& style);

/// A card with nothing but a heading over its menu.
void headed_card(Context& context, Menu& menu, const std::vector<MenuItem>& items, std::string_view heading);

/// A card that asks something: a heading and a few words over the answers.
void question_card(Context& context, Menu& menu, const std::vector<MenuItem>& answers,
                   std::string_view heading, const std::string& words);

}  // namespace carom::ui
