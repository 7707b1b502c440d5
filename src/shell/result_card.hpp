#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "shell/match.hpp"
#include "ui/menu.hpp"

namespace carom::ui {

/// What a run has done for the records.
struct Standing {
    bool holds_record = false;
    std::int64_t counted = 0;  ///< Its score up to where it became practice, if it did.
};

/// Another run that a match's score is measured against. The words are keys of the catalogue.
struct Rival {
    std::int64_t score = 0;
    std::string_view caption;
    std::string_view beaten;    ///< The heading if the match scored more,
    std::string_view unbeaten;  ///< and if it scored less.
};

/// How a match ended, over a menu.
void result_card(Context& context, Menu& menu, const std::vector<MenuItem>& items, const Match& match,
                 const Standing& standing, const std::optional<Rival>& rival);

}  // namespace carom::ui
