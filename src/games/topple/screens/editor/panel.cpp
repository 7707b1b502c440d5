#include "games/topple/screens/editor/panel.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "games/topple/screens/editor/inspector.hpp"
#include "games/topple/screens/editor/palette.hpp"
#include "scene_editor/chrome.hpp"

namespace carom::ui::level_editor {
namespace {

/// With nothing selected: what the next piece is made of, and what it snaps to.
void building_rows(Context& context, Workspace& work, Form& form) {
    constexpr std::array pitches{0.0f, 0.25f, usual_pitch, 1.0f};
    const Catalogue& tr = context.tr;
    form.heading(tr("topple_editor.material_heading"));
    form.note(tr("scene_editor.tool_hint", material_name(context, work.material),
                 tr(fmt::format("topple_editor.about_{}", info_of(work.material).name))));
    form.heading(tr("topple_editor.grid_heading"));
    std::vector<Button> choices;
    choices.reserve(pitches.size());
    for (const float pitch : pitches) {
        choices.push_back({.label = pitch == 0 ? tr("topple_editor.off") : fmt::format("{} m", pitch),
                           .on = work.grid == pitch});
    }
    if (const auto chosen = form.buttons(std::move(choices))) work.grid = pitches.at(*chosen);
    form.note(tr("topple_editor.choose_to_inspect"));
}

void text_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    // A translation of the old words would not fit the new, so it goes.
    if (const auto title = form.text(tr("topple_editor.level_title"), tr(work.level().title));
        title && !title->empty())
        work.alter(context, [&](topple::Level& level) { level.title = {*title}; });
    if (const auto hint = form.text(tr("topple_editor.level_hint"), tr(work.level().hint)))
        work.alter(context, [&](topple::Level& level) { level.hint = {*hint}; });
    if (const auto author = form.text(tr("topple_editor.author"), work.level().author))
        work.alter(context, [&](topple::Level& level) { level.author = *author; });
}

void scenery_rows(Context& context, Workspace& work, Form& form) {
    constexpr std::size_t in_row = 3;
    form.heading(context.tr("topple_editor.scenery"));
    for (std::size_t first = 0; first < topple::scenery_names.size(); first += in_row) {
        std::vector<Button> row;
        for (std::size_t i = first; i < std::min(first + in_row, topple::scenery_names.size()); ++i) {
            row.push_back(
                {.label = context.tr(fmt::format("topple_editor.scenery_{}", topple::scenery_names.at(i))),
                 .on = work.level().scenery == static_cast<topple::Scenery>(i)});
        }
        if (const auto chosen = form.buttons(std::move(row)))
            work.alter(context, [&](topple::Level& level) {
                level.scenery = static_cast<topple::Scenery>(first + *chosen);
            });
    }
}

void rule_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    form.heading(tr("topple_editor.rules"));
    std::vector<Button> tiers;
    for (int tier = 1; tier <= topple::tiers; ++tier)
        tiers.push_back({.label = tr("topple_editor.tier", tier), .on = work.level().tier == tier});
    if (const auto chosen = form.buttons(std::move(tiers)))
        work.alter(context, [&](topple::Level& level) { level.tier = static_cast<int>(*chosen) + 1; });
    const auto flag = form.buttons({{.label = tr("topple_editor.boss"), .on = work.level().boss},
                                    {.label = tr("topple_editor.usual_par"), .on = work.level().par == 0}});
    if (flag == 0U) work.alter(context, [](topple::Level& level) { level.boss = !level.boss; });
    if (flag == 1U)
        work.alter(context, [](topple::Level& level) { level.par = level.par == 0 ? par_of(level) : 0; });
    if (const auto par = form.slider(tr("topple_editor.par"), static_cast<float>(par_of(work.level())),
                                     {1, 51, "", false, Typed::or_above})) {
        work.alter(context, [&](topple::Level& level) {
            level.par = static_cast<int>(std::lround(std::min(*par, static_cast<float>(topple::max_pieces))));
        });
    }
    if (work.level().boss) form.note(tr("topple_editor.boss_note"));
}

void level_rows(Context& context, Workspace& work, Form& form) {
    text_rows(context, work, form);
    const auto way = form.buttons(
        {{context.tr("share.copy_link"), "chain"}, {context.tr("topple_editor.export"), "download"}});
    if (way == 0U) copy_level_link(context, work.level());
    if (way == 1U) export_level(context, work.level());
    scenery_rows(context, work, form);
    rule_rows(context, work, form);
}

}  // namespace

void Panel::frame(Context& context, Workspace& work, Aabb area) {
    constexpr std::array<std::string_view, 2> names{"topple_editor.tab_part", "topple_editor.tab_level"};
    work.tab = static_cast<Tab>(scene_editor::tab_bar(context, cut_top(area, theme::target), names,
                                                      static_cast<std::size_t>(work.tab), editor_accent));
    Form& form = forms_.at(static_cast<std::size_t>(work.tab));
    const auto rows = [&] {
        form.row(4);
        if (work.tab == Tab::level) {
            level_rows(context, work, form);
        } else if (!work.selected_pieces().empty()) {
            piece_rows(context, work, form);
        } else if (work.selected_joint()) {
            joint_rows(context, work, form);
        } else {
            building_rows(context, work, form);
        }
        form.row(6);
    };
    form.frame(context, {area.min + Vec2{10, 0}, area.max - Vec2{10, 0}}, rows,
               [&](bool /*by_drag*/) { work.begin_change(); });
}

}  // namespace carom::ui::level_editor
