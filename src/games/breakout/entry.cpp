#include "games/breakout/format/folders.hpp"
#include "games/breakout/format/lbreakout.hpp"
#include "games/breakout/screens/browser.hpp"
#include "games/breakout/screens/course_wording.hpp"
#include "games/breakout/screens/demo.hpp"
#include "games/breakout/screens/editor/editor_screen.hpp"
#include "games/breakout/screens/editor/pages.hpp"
#include "games/breakout/screens/help.hpp"
#include "games/breakout/screens/match.hpp"
#include "games/breakout/screens/pack_cards.hpp"
#include "games/breakout/screens/pack_screen.hpp"
#include "games/breakout/screens/requests.hpp"
#include "io/embedded.hpp"
#include "shell/game_entry.hpp"
#include "shell/pair_match.hpp"
#include "shell/runs_entry.hpp"

namespace carom::ui {
namespace {

io::Result<ScreenPtr> play_pack(Context& context, const breakout::NamedPack& named, Launch launch,
                                bool play_on = false) {
    if (launch.difficulty.empty()) launch.difficulty = context.choice(difficulty_choice, "");
    return breakout::setup_of(named, launch).map([&](breakout::Setup setup) -> ScreenPtr {
        setup.single_level = setup.single_level && !play_on;
        return play_screen<BreakoutMatch>(context, setup, options_for(launch, named.name));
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

void pick_daily_level(Launch& launch, Random& random) {
    launch.pack = "campaign";
    launch.difficulty = "normal";
    launch.level =
        1 + random.below(static_cast<int>(breakout::load_named_pack(launch).value().pack->levels.size()));
}

/// Two fields side by side are upright on a wide screen, and the other way about.
std::vector<PairCourse> packs_for_two(Context& context, Mode mode) {
    std::vector<breakout::NamedPack> packs;
    for (const io::EmbeddedFile& file : io::embedded_files("breakout/"))
        packs.push_back(breakout::load_named_pack(Launch{.pack = std::string(file.stem())}).value());
    const bool upright = context.viewport.portrait() == (mode == Mode::coop);
    std::ranges::stable_sort(packs, {},
                             [&](const breakout::NamedPack& named) { return offer_rank(named, upright); });
    std::vector<PairCourse> courses;
    courses.reserve(packs.size());
    for (const breakout::NamedPack& named : packs)
        courses.push_back(
            {named.pack->title, {.pack = named.name, .difficulty = context.choice(difficulty_choice, "")}});
    return courses;
}

WorkSummary summarise_pack(const io::Source& file) {
    const auto loaded = breakout::load_pack(file);
    return {file.name.starts_with(breakout::drafts_folder) ? "trash.pack_draft" : "trash.pack", "edit_paint",
            loaded ? loaded->pack.title : Label{}};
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
        return play_screen<BreakoutMatch>(context, asked.setup,
                                          {.pack_name = asked.pack_name, .trial = true});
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
            .title = message("breakout.title"),
            .tagline = message("breakout.tagline"),
            .icon = "breakout",
            .accent = theme::red,
            .runs = runs_of<BreakoutMatch>(),
            .for_two = PairEntry{runs_of<PairMatch<BreakoutBoard>>(),
                                 {message("breakout.coop"), message("breakout.versus")},
                                 packs_for_two},
            .courses = breakout_course_wording(),
            .difficulties = breakout::difficulty_names,
            .daily_note = message("daily.breakout"),
            .pick_daily = pick_daily_level,
            .start = start_breakout,
            .open_menu = pack_screen,
            .claims = is_breakout_file,
            .open_file = open_breakout_file,
            .help = breakout_help,
            .add_routes = add_breakout_routes,
            .others = {{"browser", show_browser}, {"levels", show_levels}, {"editor", show_editor}},
            .demo = [](std::uint64_t seed) -> Demo {
                return [demo = BreakoutDemo(seed)](Context& context, const Aabb& area) mutable {
                    demo.frame(context, area);
                };
            },
            .folders = breakout::work_folders(),
            .summarise = summarise_pack};
}

}  // namespace carom::ui
