#include "games/balance/screens/match.hpp"
#include "games/balance/screens/requests.hpp"
#include "games/balance/screens/scene.hpp"
#include "games/balance/screens/stage_screen.hpp"
#include "io/file_names.hpp"
#include "shell/game_entry.hpp"
#include "shell/game_screen.hpp"

namespace carom::ui {
namespace {

/// The built-in pack, and those that the player keeps in the folder "stages".
ScreenPtr open_stage_list(Context& context) {
    std::vector<balance::NamedPack> packs{*balance::load_named_pack(Launch{})};
    for (const std::string& name : context.store.list(io::stages_folder)) {
        auto named = context.store.fetch(name).and_then(
            [](const io::Source& source) { return balance::load_named_pack(source); });
        if (!named) {
            context.toasts.warn(context.tr(named.error()));
            continue;
        }
        named->stored_as = name;
        packs.push_back(*named);
    }
    return stage_screen(context, std::move(packs));
}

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

std::vector<HelpRow> balance_help(Context& context) {
    using io::Binding;
    const Catalogue& tr = context.tr;
    const std::string keys = tr("balance_help.keys", context.key_name(Binding::left),
                                context.key_name(Binding::right), context.key_name(Binding::pause),
                                context.key_name(Binding::restart), context.key_name(tuning_key));
    std::vector<HelpRow> rows{
        {tr("help.controls")},
        help_row(context, "keys", tr("help.keys"), keys),
        help_row(context, "mouse", tr("help.mouse"), tr("balance_help.mouse")),
        help_row(context, "touch", tr("help.touch"), tr("balance_help.touch")),
        help_row(context, "pad", tr("help.pad"), tr("balance_help.pad")),
        help_row(context, "lean", tr("balance.lean"), tr("balance_help.lean")),
        {tr("help.rules")},
        help_row(context, "balance", tr("balance_help.stay"), tr("balance_help.stay_text")),
        help_row(context, "gust", tr("balance_help.gusts"), tr("balance_help.gusts_text")),
        help_row(context, "alert", tr("balance_help.warnings"), tr("balance_help.warnings_text")),
        help_row(context, "tune", tr("tuning.title"), tr("balance_help.tuning_text")),
        {tr("balance_help.hazards")}};
    add_hazard_help(context, rows);
    return rows;
}

io::Result<ScreenPtr> play_stage(Context& context, const balance::NamedPack& named, Launch launch) {
    const BalanceMatch::Options options{named.name, launch.pilot, launch.seed.has_value()};
    if (!launch.seed) launch.seed = context.host.fresh_seed();
    return balance::setup_of(named, launch).map([&](const balance::Setup& setup) -> ScreenPtr {
        return std::make_unique<GameScreen>(context, std::make_unique<BalanceMatch>(context, setup, options));
    });
}

io::Result<ScreenPtr> start_balance(Context& context, const Launch& launch) {
    const auto named = balance::load_named_pack(launch);
    return named ? play_stage(context, *named, launch) : tl::unexpected(named.error());
}

io::Result<ScreenPtr> open_balance_file(Context& context, const io::Source& source) {
    return balance::load_named_pack(source).map(
        [&](const balance::NamedPack& named) { return stage_screen(context, {named}); });
}

}  // namespace

GameEntry balance_entry() {
    return {.name = "balance",
            .accent = theme::amber,
            .open_menu = open_stage_list,
            .start = start_balance,
            .claims = [](const io::Source& source) { return mentions_format(source, "carom-balance"); },
            .open_file = open_balance_file,
            .help = balance_help,
            .add_routes =
                [](Routes& routes) {
                    routes.add<PlayStage>([](Context& context, const PlayStage& asked) {
                        return play_stage(context, asked.named, asked.launch);
                    });
                }};
}

}  // namespace carom::ui
