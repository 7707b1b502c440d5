#pragma once

#include <vector>

#include "ui/menu_item.hpp"
#include "ui/scroller.hpp"

namespace carom::ui {

struct MenuLayout {
    float row_height = 50.0f;
    float tall_row_height = 68.0f;  ///< For a row with a detail line.
    int row_columns = 1;            ///< How many rows without a detail line stand side by side.
    float card_width = 230.0f;      ///< The least. A card with a column to itself lies on its side.
    float card_height = 220.0f;
    float gap = 9.0f;
};

/// A list or grid of items, each reachable by keys, pointer, touch and pad. It scrolls if it has to.
class Menu {
public:
    /// Reads the controls, draws the items from the top of `area`, and calls what the player chose.
    void frame(Context& context, const Aabb& area, const std::vector<MenuItem>& items,
               const MenuLayout& layout = {});

    static float height(float width, const std::vector<MenuItem>& items, const MenuLayout& layout = {});

    /// Brings the focus to an item, and that into sight. Without `from_outside`, a focus that is outside the
    /// menu stays there.
    void focus(int index, bool from_outside = true);
    int focused() const { return focus_; }

private:
    Scroller scroller_;
    std::string id_;  ///< Sets its items apart from those of a menu that it replaces.
    std::vector<float> lit_;
    int focus_ = 0;  ///< Where the focus is or, while it is elsewhere, last was.
    bool reveals_focus_ = false;
    bool has_focus_ = false;  ///< Or is about to take it.
};

}  // namespace carom::ui
