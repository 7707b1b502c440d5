#pragma once

#include <string>

#include "games/topple/rules/events.hpp"
#include "games/topple/screens/play/layout.hpp"

namespace carom::ui::topple_look {

/// A level's title as it begins, the reminder to launch, and the first level's lessons. Each lesson shows
/// when it is of use, until the player has done it.
class Prompts {
public:
    struct Wanted {
        bool prompts = false;  ///< Someone is playing.
        bool teaches = false;
    };

    void follow(const topple::View& view, const topple::Events& events);
    void draw(Context& context, const Layout& layout, const topple::View& view, Wanted wanted, float seconds);

private:
    /// Draws its pointers, and returns its words, if any.
    std::string teach(Context& context, const Layout& layout, const topple::View& view) const;

    float metres_steered_ = 0;
    int ticks_waited_ = 0;
    int ticks_flown_ = 0;  ///< In this level.
    bool has_caught_ = false;
    bool has_banked_ = false;
    int ticks_since_bank_ = 0;

    float title_shown_ = 0;
    std::string words_;
    float words_shown_ = 0;
};

}  // namespace carom::ui::topple_look
