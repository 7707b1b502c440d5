#pragma once

#include <string>
#include <vector>

#include "ui/menu.hpp"

namespace carom::ui {

/// A menu of a few buttons and then many rows, with a `note` under it where there are no rows.
inline void run_list(Context& context, Menu& menu, const Aabb& area, const std::vector<MenuItem>& items,
                     const std::string& note) {
    const bool narrow = area.size().x < 560.0f;
    const MenuLayout layout{.row_height = 46, .tall_row_height = 58, .row_columns = narrow ? 1 : 3};
    menu.frame(context, area, items, layout);
    context.text.paragraph(
        note, {area.centre().x, area.min.y + Menu::height(area.size().x, items, layout) + 40.0f},
        {.size = 19, .colour = theme::muted, .align = draw::Align::centre, .max_width = area.size().x});
}

}  // namespace carom::ui
