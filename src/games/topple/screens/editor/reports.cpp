#include "games/topple/screens/editor/reports.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>
#include <utility>

#include "scene_editor/chrome.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::level_editor {
namespace {

std::pair<std::string_view, Colour> badge_of(const Findings& findings) {
    if (!findings.outside().empty()) return {"topple_editor.badge_outside", theme::amber};
    if (findings.obstacle()) return {"topple_editor.badge_unfinished", theme::amber};
    if (findings.is_checking()) return {"topple_editor.badge_checking", theme::muted};
    if (!findings.unsteady().empty()) return {"topple_editor.badge_falls", theme::red.lighter(0.2f)};
    return {"topple_editor.badge_stands", theme::green};
}

/// A dot for each go: green if it was won, red if it was lost, and dim while it is yet to come.
void draw_tally(Context& context, Aabb row, std::string_view pilot, const Judging::Tally& tally) {
    const float y = row.centre().y;
    const Aabb name = cut_left(row, 56);
    context.text.line(
        context.tr(pilot), {name.min.x, y},
        {.size = 16, .colour = theme::ink, .weight = draw::Weight::bold, .max_width = name.size().x - 4});
    const Aabb dots = cut_left(row, std::min(130.0f, 0.4f * row.size().x));
    for (int go = 0; go < Judging::goes_each; ++go) {
        const Colour colour = go < tally.wins() ? theme::green : go < tally.goes ? theme::red : theme::rule;
        const Aabb cell = column(dots, go, Judging::goes_each);
        context.list.circle(cell.centre(), 0.36f * cell.size().x, {colour});
    }
    const auto median = tally.median_seconds();
    const std::string words =
        median ? context.tr("topple_editor.tally", tally.wins(), tally.goes, std::lround(*median))
               : context.tr("topple_editor.tally_no_wins", tally.goes);
    context.text.line(
        tally.goes == 0 ? "" : words, {row.max.x, y},
        {.size = 15, .colour = theme::ink, .align = draw::Align::right, .max_width = row.size().x - 6});
}

}  // namespace

void draw_status(Context& context, const Workspace& work, const Findings& findings,
                 const scene_editor::Layout& layout) {
    const Catalogue& tr = context.tr;
    const topple::Level& level = work.level();
    for (const Aabb& strip : {layout.readout, layout.hint}) context.list.fill(strip, theme::night);
    const auto cores = std::ranges::count(level.pieces, topple::Material::core, &topple::PieceDef::material);
    const auto [badge, colour] = badge_of(findings);
    scene_editor::draw_readout(context, layout,
                               tr("topple_editor.readout", level.pieces.size(), cores, level.joints.size()),
                               tr(badge), colour);

    const std::optional<Message> fault = findings.fault();
    if (fault) return scene_editor::draw_hint(context, layout, tr.words(*fault), colour.lighter(0.3f));
    scene_editor::draw_hint(
        context, layout,
        tr("scene_editor.tool_hint", tool_name_of(context, work.tool), tool_help_of(context, work.tool)));
}

void draw_judging(Context& context, const Judging& judging, const scene_editor::Layout& layout) {
    constexpr float row_height = 25;
    constexpr float padding = 10;
    Aabb room = centred(layout.picture.grown(-6), {400, 1e6f});
    const std::string verdict =
        context.tr(judging.is_finished() ? judging.verdict() : "topple_editor.judging");
    const draw::TextStyle style{
        .size = 15, .colour = theme::muted.lighter(0.35f), .max_width = room.size().x - 2 * padding - 4};
    const Aabb card =
        cut_bottom(room, 2 * (row_height + padding) + context.text.paragraph_height(verdict, style));
    draw_plate(context, card, editor_accent, 0.35f);
    context.toasts.keep_clear(card);
    Aabb inside{card.min + Vec2{padding + 2, padding - 2}, card.max - Vec2{padding + 2, padding}};
    draw_tally(context, cut_top(inside, row_height), "topple_editor.expert", judging.tallies().front());
    draw_tally(context, cut_top(inside, row_height), "topple_editor.casual", judging.tallies().back());
    context.text.paragraph(verdict, inside.min + Vec2{0, 3}, style);
}

}  // namespace carom::ui::level_editor
