#include "games/topple/screens/editor/palette.hpp"

#include <fmt/format.h>

#include "games/topple/screens/editor/level_picture.hpp"

namespace carom::ui::level_editor {

std::string material_name(const Context& context, topple::Material material) {
    return context.tr(fmt::format("topple_material.{}", info_of(material).name));
}

bool material_button(Context& context, const Aabb& box, topple::Material material, Button spec) {
    const std::string name = material_name(context, material);
    if (spec.label.empty()) spec.label = name;
    spec.accent = editor_accent;
    const bool chosen = button(context, box, spec).activated;
    const bool is_named = box.size().y > 52.0f;
    draw_sample(context, material, box.centre() - Vec2{0, is_named ? 8.0f : 0.0f}, 24);
    if (is_named) {
        context.text.line(
            name, box.centre() + Vec2{0, 16},
            {.size = 13, .colour = theme::ink, .align = draw::Align::centre, .max_width = box.size().x - 8});
    }
    return chosen;
}

std::optional<topple::Material> material_grid(Context& context, Aabb box, std::size_t columns,
                                              topple::Material current) {
    const std::size_t rows = (topple::materials.size() + columns - 1) / columns;
    const float height = box.size().y / static_cast<float>(rows);
    std::optional<topple::Material> chosen;
    Aabb row;
    for (std::size_t i = 0; i < topple::materials.size(); ++i) {
        if (i % columns == 0) row = cut_top(box, height);
        const auto material = static_cast<topple::Material>(i);
        if (material_button(context, column(row, i % columns, columns), material,
                            {.on = material == current}))
            chosen = material;
    }
    return chosen;
}

}  // namespace carom::ui::level_editor
