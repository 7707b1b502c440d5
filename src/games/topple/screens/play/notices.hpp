#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/topple/rules/events.hpp"
#include "games/topple/screens/play/hud.hpp"

namespace carom::ui::topple_look {

/// The words, numbers and badges that rise from the field: points, the chain, banked cargo and perks at work.
class Notices {
public:
    void follow(const Context& context, const topple::View& view, const topple::Events& events);
    void advance(float seconds);
    void draw(Context& context, const Layout& layout, const topple::View& view,
              const HudPlaces& places) const;

private:
    /// It hangs where it was earned, and then flies to the HUD.
    struct Flyer {
        Vec2 point;
        int points = 0;  ///< Without any, and with no perk, it is a coin.
        std::optional<topple::Perk> perk;
        bool large = false;
        float age = 0;  ///< Below 0 while it waits its turn.
    };
    struct Headline {
        std::string words;
        Colour colour;
        float age = 0;
    };

    void add_points(Vec2 point, int points, bool large);
    void draw_chain(Context& context, const Layout& layout, const topple::View& view) const;

    std::vector<Flyer> flyers_;
    std::optional<Headline> headline_;
    int ended_chain_ = 0;  ///< It stays for a moment, with its points.
    int ended_points_ = 0;
    float seconds_since_chain_end_ = 10;
    float seconds_since_fall_ = 10;
};

}  // namespace carom::ui::topple_look
