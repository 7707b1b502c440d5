#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "games/topple/rules/events.hpp"
#include "games/topple/rules/input.hpp"
#include "games/topple/screens/play/layout.hpp"

namespace carom::ui::topple_look {

/// What comes between two levels: the medals of the last, and the cards of the perks on offer.
class Offer {
public:
    void follow(const topple::View& view, const topple::Events& events);
    /// Returns the card that the player has pressed. Unless `can_pick`, the cards are only pictures.
    std::optional<std::size_t> draw(Context& context, const Layout& layout, const topple::View& view,
                                    bool can_pick, float seconds);

    /// Whether the chosen card is being shown, for which the next level waits.
    bool shows_choice() const { return chosen_.has_value(); }
    /// How much of the field it hides, from 0 to 1.
    float cover(const topple::View& view) const;

private:
    std::optional<std::size_t> draw_cards(Context& context, const Aabb& room, float age, bool can_pick,
                                          float seconds);
    void arm(const Context& context, float age, float seconds);

    std::vector<topple::Perk> cards_;
    std::array<float, topple::most_offered> lit_{};
    float seconds_since_press_ = 1;
    bool armed_ = false;
    std::optional<topple::Perk> chosen_;
    float seconds_since_choice_ = 0;
    float seconds_since_end_ = 0;
};

}  // namespace carom::ui::topple_look
