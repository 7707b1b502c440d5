#include "games/topple/screens/menu/look.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace carom::ui::topple_menu {

Tiles::State Tiles::add(Context& context, Widget widget) {
    const std::string id = widget.id;
    widget.in_menu = true;
    widget.autofocus = id == focused_;
    const Response response = context.gui.add(std::move(widget));
    if (response.focused) focused_ = id;
    float& lit = lit_.try_emplace(id, id == focused_ ? 1.0f : 0.0f).first->second;
    context.ease(lit, response.focused ? 1.0f : 0.0f);
    if (response) play_ui_sound(context, UiSound::accept);
    return {response.activated, lit};
}

Grid::Grid(float width, float least_cell_width)
    : columns(std::max(1, static_cast<int>((width + gap) / (least_cell_width + gap)))),
      cell_size{(width + gap) / static_cast<float>(columns) - gap, 0.0f} {}

Aabb Grid::cell(int index, Vec2 corner) const {
    const int row = index / columns;
    corner += Vec2{static_cast<float>(index % columns) * (cell_size.x + gap),
                   static_cast<float>(row) * (cell_size.y + gap)};
    return {corner, corner + cell_size};
}

float Grid::height(int cells) const {
    const int rows = (cells + columns - 1) / columns;
    return static_cast<float>(rows) * (cell_size.y + gap);
}

void draw_section(Context& context, Vec2 corner, float width, std::string_view heading,
                  std::string_view note) {
    context.text.line(
        heading, corner + Vec2{0, 16},
        {.size = 15, .colour = accent.lighter(0.2f), .weight = draw::Weight::bold, .tracking = 0.16f});
    context.text.line(note, corner + Vec2{width, 16},
                      {.size = 15, .colour = theme::muted, .align = draw::Align::right});
    context.list.fill({corner + Vec2{0, 30}, corner + Vec2{width, 31}}, theme::rule);
}

}  // namespace carom::ui::topple_menu
