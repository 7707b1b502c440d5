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

    void focus(int index);
    int focused() const { return focus_; }

private:
    void follow_keys(Context& context, const std::vector<MenuItem>& items, const std::vector<Aabb>& boxes);
    /// `origin` is where the top-left corner of `boxes` is on the screen.
    void follow_pointer(Context& context, const std::vector<MenuItem>& items, const std::vector<Aabb>& boxes,
                        Vec2 origin);
    void move_focus(Context& context, int index);

    Scroller scroller_;
    std::vector<float> lit_;
    int focus_ = 0;
    bool reveal_focus_ = false;
    bool press_is_ours_ = false;  ///< The menu was showing when the pointer last went down.
};

}  // namespace carom::ui
