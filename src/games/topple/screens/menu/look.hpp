#pragma once

/// What Topple's menu pages share.

#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "ui/context.hpp"

namespace carom::ui::topple_menu {

inline constexpr Colour accent = Colour::of(0xff8a3d);
inline constexpr float gap = 9.0f;

/// Buttons that a page places and draws itself, and that take the focus as a menu's items do.
class Tiles {
public:
    struct State {
        bool chosen = false;
        float lit = 0.0f;  ///< From 0, at rest, to 1, in focus.
    };

    /// `first` is the id of the tile that has the focus when the page opens.
    explicit Tiles(std::string first) : focused_(std::move(first)) {}

    /// The widget needs an id, a label and a box.
    State add(Context& context, Widget widget);

private:
    std::string focused_;  ///< The focus returns to it from a page that was laid on top.
    std::map<std::string, float> lit_;
};

/// Cells of one size that fill a width.
struct Grid {
    Grid(float width, float least_cell_width);

    /// About the grid's top-left corner.
    Aabb cell(int index, Vec2 corner) const;
    float height(int cells) const;

    int columns;
    Vec2 cell_size;  ///< Its height is for the caller to set.
};

inline constexpr float section_height = 40.0f;
/// A heading over a rule, with a note at its right end.
void draw_section(Context& context, Vec2 corner, float width, std::string_view heading,
                  std::string_view note);

}  // namespace carom::ui::topple_menu
