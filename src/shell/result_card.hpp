#pragma once

#include <cstdint>
#include <vector>

#include "shell/match.hpp"
#include "ui/menu.hpp"

namespace carom::ui {

/// What a run has done for the records.
struct Standing {
    bool holds_record = false;
    std::int64_t counted = 0;  ///< Its score up to where it became practice, if it did.
};

/// How a match ended, over a menu.
void result_card(Context& context, Menu& menu, const std::vector<MenuItem>& items, const Match& match,
                 const Standing& standing);

}  // namespace carom::ui
