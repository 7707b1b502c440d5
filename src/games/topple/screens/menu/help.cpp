#include "games/topple/screens/menu/help.hpp"

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "games/topple/screens/picture.hpp"

namespace carom::ui::topple_menu {
namespace {

using topple::Material;

topple::PieceDef block(Material material, Vec2 size, Vec2 position = {}, float angle = 0.0f) {
    return {.shape = {.size = size}, .position = position, .angle = angle, .material = material};
}

/// The picture is 4 m wide and 3 m high.
std::function<void(Vec2)> picture_of(Context& context, std::vector<topple::PieceDef> pieces) {
    return [&list = context.list, shown = std::move(pieces)](Vec2 centre) {
        const Aabb pixels = list.space().to_pixels(Aabb::around(centre, {28, 21}));
        draw::Layer layer(list);
        layer.use(topple_look::space_showing(Aabb::around({}, {2, 1.5f}), pixels));
        for (std::size_t place = 0; place < shown.size(); ++place)
            topple_look::draw_piece(list, shown[place], place);
    };
}

void add_rules(Context& context, std::vector<HelpRow>& rows) {
    const auto add = [&](std::string_view name, std::function<void(Vec2)> picture) {
        rows.push_back({context.tr(fmt::format("topple.help_{}", name)),
                        context.tr(fmt::format("topple.help_{}_text", name)), std::move(picture)});
    };
    add("goal", picture_of(context, {block(Material::wood, {0.6f, 1.8f}, {-0.9f, -0.5f}),
                                     block(Material::wood, {0.6f, 1.8f}, {1.1f, -0.6f}, -0.5f),
                                     block(Material::stone, {3, 0.6f}, {0.1f, 0.65f}, -0.15f)}));
    add("gems", [&](Vec2 centre) { topple_look::draw_gem(context.list, centre, 32); });
    add("cargo", picture_of(context, {block(Material::wood, {1.2f, 0.9f}, {-0.6f, -0.45f}),
                                      block(Material::glass, {0.9f, 0.9f}, {0.7f, 0.7f}, 0.5f),
                                      block(Material::steel, {0.4f, 0.9f}, {-1.7f, -0.7f}),
                                      block(Material::steel, {0.4f, 0.9f}, {1.7f, -0.7f}),
                                      block(Material::steel, {3.8f, 0.45f}, {0, -1.15f})}));
    add("chains", picture_of(context, {block(Material::wood, {0.5f, 2.2f}, {1.5f, -0.1f}),
                                       block(Material::wood, {0.5f, 2.2f}, {0.5f, -0.1f}, -0.4f),
                                       block(Material::wood, {0.5f, 2.2f}, {-0.85f, -0.3f}, -0.85f)}));
    add("bosses", [&](Vec2 centre) {
        topple_look::draw_gem(context.list, centre, 22);
        context.list.circle(centre, 19, {.colour = topple_look::shield_blue, .outline = 2});
    });
    add("perks",
        [&](Vec2 centre) { topple_look::draw_perk(context, topple::Perk::wrecking_ball, centre, 38); });
}

void add_materials(Context& context, std::vector<HelpRow>& rows) {
    for (std::size_t i = 0; i < topple::materials.size(); ++i) {
        const auto material = static_cast<Material>(i);
        if (material == Material::core) continue;
        topple::PieceDef piece = block(material, {3, 1.8f});
        if (material == Material::balloon) piece.shape = {.kind = topple::ShapeKind::circle, .radius = 1.1f};
        const std::string_view name = info_of(material).name;
        rows.push_back({context.tr(fmt::format("topple_material.{}", name)),
                        context.tr(fmt::format("topple.help_{}", name)), picture_of(context, {piece})});
    }
}

void add_medals(Context& context, std::vector<HelpRow>& rows) {
    for (std::size_t i = 0; i < topple::medal_names.size(); ++i) {
        const std::string_view name = topple::medal_names.at(i);
        rows.push_back({context.tr(fmt::format("topple_medal.{}", name)),
                        context.tr(fmt::format("topple_medal_help.{}", name)), [&context, i](Vec2 centre) {
                            topple_look::draw_medal(context, static_cast<topple::Medal>(i), centre, 38);
                        }});
    }
}

void add_controls(Context& context, std::vector<HelpRow>& rows) {
    using io::Binding;
    const Catalogue& tr = context.tr;
    const auto key = [&](Binding binding) { return context.key_name(binding); };
    rows.push_back(help_row(context, "keys", tr("help.keys"),
                            tr("topple.help_keys", key(Binding::left), key(Binding::right),
                               key(Binding::launch), key(Binding::pause), key(Binding::restart))));
    for (const char* device : {"mouse", "touch", "pad"})
        rows.push_back(help_row(context, device, tr(fmt::format("help.{}", device)),
                                tr(fmt::format("topple.help_{}", device))));
    rows.push_back(rewind_help_row(context));
}

}  // namespace

std::vector<HelpRow> help_rows(Context& context) {
    std::vector<HelpRow> rows{{context.tr("help.rules")}};
    add_rules(context, rows);
    rows.push_back({context.tr("help.controls")});
    add_controls(context, rows);
    rows.push_back({context.tr("topple.help_materials")});
    add_materials(context, rows);
    rows.push_back({context.tr("topple.help_medals")});
    add_medals(context, rows);
    return rows;
}

}  // namespace carom::ui::topple_menu
