#include "games/balance/screens/help.hpp"

#include "games/balance/screens/match.hpp"
#include "games/balance/screens/scene.hpp"

namespace carom::ui {
namespace {

void add_hazard_help(Context& context, std::vector<HelpRow>& rows) {
    draw::DrawList& list = context.list;
    const auto add = [&](std::string_view name, std::function<void(Vec2)> picture) {
        rows.push_back({context.tr(fmt::format("balance_help.{}", name)),
                        context.tr(fmt::format("balance_help.{}_text", name)), std::move(picture)});
    };
    const auto patch = [&](float grip, float push) {
        return [&list, grip, push](Vec2 centre) {
            draw_patch(list, {centre, 0.0f, 27.0f}, {-27.0f, 27.0f, grip, push}, 0.0f);
        };
    };
    add("bumper",
        [&](Vec2 centre) { draw_obstacle(list, balance::ObstacleKind::bumper, centre, 14.0f, 0.0f); });
    add("saw", [&](Vec2 centre) { draw_obstacle(list, balance::ObstacleKind::saw, centre, 14.0f, 0.0f); });
    add("ring", [&](Vec2 centre) { draw_ring(list, centre, 0.7f); });
    add("ice", patch(0.1f, 0.0f));
    add("sand", patch(3.0f, 0.0f));
    add("belt", patch(1.0f, 100.0f));
}

}  // namespace

std::vector<HelpRow> balance_help(Context& context) {
    using io::Binding;
    const Catalogue& tr = context.tr;
    std::string keys =
        tr("balance_help.bound_keys", context.key_name(Binding::left), context.key_name(Binding::right),
           context.key_name(Binding::pause), context.key_name(Binding::restart));
    if (!context.settings().binding_of(tuning_key))
        keys = tr("balance_help.tuning_key", keys, context.key_name(tuning_key));
    std::vector<HelpRow> rows{
        {tr("help.controls")},
        help_row(context, "keys", tr("help.keys"), keys),
        help_row(context, "mouse", tr("help.mouse"), tr("balance_help.mouse")),
        help_row(context, "touch", tr("help.touch"), tr("balance_help.touch")),
        help_row(context, "pad", tr("help.pad"), tr("balance_help.pad")),
        help_row(context, "lean", tr("balance.lean"), tr("balance_help.lean")),
        rewind_help_row(context),
        {tr("help.rules")},
        help_row(context, "balance", tr("balance_help.stay"), tr("balance_help.stay_text")),
        help_row(context, "gust", tr("balance_help.gusts"), tr("balance_help.gusts_text")),
        help_row(context, "alert", tr("balance_help.warnings"), tr("balance_help.warnings_text")),
        help_row(context, "tune", tr("tuning.title"), tr("balance_help.tuning_text")),
        {tr("balance_help.hazards")}};
    add_hazard_help(context, rows);
    return rows;
}

}  // namespace carom::ui
