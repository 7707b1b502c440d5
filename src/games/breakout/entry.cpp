#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/screens/browser.hpp"
#include "games/breakout/screens/editor/editor_screen.hpp"
#include "games/breakout/screens/editor/pages.hpp"
#include "games/breakout/screens/look.hpp"
#include "games/breakout/screens/match.hpp"
#include "games/breakout/screens/pack_cards.hpp"
#include "games/breakout/screens/pack_screen.hpp"
#include "games/breakout/screens/requests.hpp"
#include "shell/game_entry.hpp"
#include "shell/game_screen.hpp"

namespace carom::ui {
namespace {

void add_brick_help(Context& context, std::vector<HelpRow>& rows) {
    using enum breakout::BrickKind;
    const std::initializer_list<breakout::Brick> samples{
        {.kind = plain, .colour = rgb::blue},
        {.kind = hard, .colour = rgb::purple, .hits_left = 2, .full_hits = 3},
        {.kind = explosive, .colour = rgb::red},
        {.kind = bomb, .colour = rgb::amber},
        {.kind = healing, .colour = rgb::green},
        {.kind = growing, .colour = rgb::teal},
        {.kind = invisible, .colour = rgb::purple},
        {.kind = wall, .colour = 0x8088a8},
        {.kind = barrier, .colour = 0x8088a8},
        {.kind = scatter, .colour = 0x8088a8}};
    for (const breakout::Brick& sample : samples) {
        const std::string_view name = name_of(sample.kind);
        rows.push_back({context.tr(fmt::format("brick.{}", name)),
                        context.tr(fmt::format("brick_help.{}", name)), [&context, sample](Vec2 centre) {
                            breakout::Brick brick = sample;
                            brick.box = Aabb::around(centre, {27, 11});
                            brick.corner_radius = 4;
                            draw::Layer layer(context.list);
                            layer.fade(brick.kind == invisible ? 0.2f : 1.0f);
                            draw_brick(context, brick);
                        }});
    }
}

void add_power_help(Context& context, std::vector<HelpRow>& rows) {
    for (std::size_t i = 0; i < breakout::power_count; ++i) {
        const auto power = static_cast<breakout::Power>(i);
        const std::string_view name = name_of(power);
        rows.push_back({context.tr(fmt::format("power.{}", name)),
                        context.tr(fmt::format("power_help.{}", name)),
                        [&context, power](Vec2 centre) { draw_drop(context, power, centre, 13.0f); }});
    }
}

std::vector<HelpRow> breakout_help(Context& context) {
    using io::Binding;
    const Catalogue& tr = context.tr;
    const auto key = [&](Binding binding) { return context.key_name(binding); };
    std::vector<HelpRow> rows{
        {tr("help.controls")},
        help_row(context, "keys", tr("help.keys"),
                 tr("breakout.help_keys", key(Binding::left), key(Binding::right), key(Binding::launch),
                    key(Binding::pause), key(Binding::restart))),
        help_row(context, "mouse", tr("help.mouse"), tr("breakout.help_mouse")),
        help_row(context, "touch", tr("help.touch"), tr("breakout.help_touch")),
        help_row(context, "pad", tr("help.pad"), tr("breakout.help_pad")),
        {tr("help.rules")},
        help_row(context, "breakout", tr("breakout.aim"), tr("breakout.help_aim")),
        help_row(context, "star", tr("breakout.combos"), tr("breakout.help_combos")),
        help_row(context, "target", tr("breakout.aid"), tr("breakout.help_aid")),
        help_row(context, "skip", tr("breakout.skip"), tr("breakout.help_skip", key(Binding::skip))),
        {tr("breakout.bricks")}};
    add_brick_help(context, rows);
    rows.push_back({tr("breakout.drops")});
    add_power_help(context, rows);
    return rows;
}

io::Result<ScreenPtr> play_pack(Context& context, const breakout::NamedPack& named, Launch launch,
                                bool play_on = false) {
    const BreakoutMatch::Options options{named.name, launch.pilot, launch.seed.has_value()};
    if (!launch.seed) launch.seed = context.host.fresh_seed();
    if (launch.difficulty.empty()) launch.difficulty = context.choice(difficulty_choice, "");
    return breakout::setup_of(named, launch).map([&](breakout::Setup setup) -> ScreenPtr {
        setup.single_level = setup.single_level && !play_on;
        return std::make_unique<GameScreen>(context,
                                            std::make_unique<BreakoutMatch>(context, setup, options));
    });
}

io::Result<ScreenPtr> start_breakout(Context& context, const Launch& launch) {
    return breakout::load_named_pack(launch).and_then([&](const breakout::NamedPack& named) {
        report_left_out(context, named);
        return play_pack(context, named, launch);
    });
}

bool is_breakout_file(const io::Source& source) {
    return mentions_format(source, "carom-breakout") || breakout::starts_as_lbreakout(source.bytes) ||
           breakout::mentions_lbreakout_grid(source.bytes);
}

io::Result<ScreenPtr> open_breakout_file(Context& context, const io::Source& source) {
    return breakout::load_named_pack(source).and_then([&](const breakout::NamedPack& named) {
        report_left_out(context, named);
        if (const auto kept = breakout::keep_received(context.store, source, named); !kept)
            context.toasts.warn(context.tr("storage.not_saved", context.tr(kept.error())));
        return play_pack(context, named, {});
    });
}

/// The launch's pack is taken as a folder of sets.
io::Result<ScreenPtr> show_browser(Context& /*context*/, const Launch& launch) {
    return browser_screen(launch.pack.empty() ? std::vector<std::string>{} : std::vector{launch.pack});
}

io::Result<ScreenPtr> show_levels(Context& context, const Launch& launch) {
    return levels_screen(context,
                         {breakout::PackOrigin::built_in, launch.pack.empty() ? "campaign" : launch.pack});
}

/// A copy of the launch's pack at its level, or else of a level of the campaign.
io::Result<ScreenPtr> show_editor(Context& context, const Launch& launch) {
    const Launch shown = launch.pack.empty() ? Launch{.pack = "campaign", .level = launch.level} : launch;
    return breakout::load_named_pack(shown)
        .and_then([&](const breakout::NamedPack& named) { return breakout::setup_of(named, shown); })
        .map([&](const breakout::Setup& setup) {
            editor::Project project(context.store, *setup.pack);
            project.bench.edit().turn_to(setup.first_level);
            return editor::editor_screen(std::move(project));
        });
}

ScreenPtr show_projects(Context& context, ShowProjects /*asked*/) {
    io::Store& store = context.store;
    if (editor::Project::drafts(store).empty() && editor::Project::packs_without_draft(store).empty())
        return editor::editor_screen({store, editor::blank_pack()});
    return editor::start_page();
}

io::Result<ScreenPtr> edit_pack(Context& context, EditPack asked) {
    io::Store& store = context.store;
    if (asked.listed.origin() == breakout::PackOrigin::own)
        return editor::Project::open(store, asked.listed.file_name()).map(editor::editor_screen);
    return asked.listed.load(store).map(
        [&](const breakout::NamedPack& named) { return editor::editor_screen({store, *named.pack}); });
}

void add_breakout_routes(Routes& routes) {
    using namespace editor;
    routes.add<BrowsePacks>([](Context&, const BrowsePacks& asked) { return browser_screen(asked.folders); });
    routes.add<ShowLevels>(
        [](Context& context, const ShowLevels& asked) { return levels_screen(context, asked.listed); });
    routes.add<PlayPack>([](Context& context, const PlayPack& asked) {
        return play_pack(context, asked.named, asked.launch, asked.play_on);
    });
    routes.add<TryLevel>([](Context& context, const TryLevel& asked) -> ScreenPtr {
        const MatchOptions options{.pack_name = asked.pack_name, .trial = true};
        return std::make_unique<GameScreen>(context,
                                            std::make_unique<BreakoutMatch>(context, asked.setup, options));
    });
    routes.add<ShowProjects>(show_projects);
    routes.add<EditPack>(edit_pack);
    routes.add<EditProject>([](Context&, const EditProject& asked) { return editor_screen(asked.project); });
    routes.add<ShowMenu>([](Context&, const ShowMenu& asked) { return menu_page(asked.session); });
    routes.add<ShowOrder>([](Context&, const ShowOrder& asked) { return order_page(asked.session); });
    routes.add<EditText>([](Context&, const EditText& asked) { return text_page(asked); });
}

}  // namespace

GameEntry breakout_entry() {
    return {.name = "breakout",
            .accent = theme::red,
            .open_menu = pack_screen,
            .start = start_breakout,
            .claims = is_breakout_file,
            .open_file = open_breakout_file,
            .help = breakout_help,
            .add_routes = add_breakout_routes,
            .others = {{"browser", show_browser}, {"levels", show_levels}, {"editor", show_editor}}};
}

}  // namespace carom::ui
