#include "games/balance/format/folders.hpp"
#include "games/balance/format/pack_file.hpp"
#include "games/balance/screens/help.hpp"
#include "games/balance/screens/hud.hpp"
#include "games/balance/screens/match.hpp"
#include "games/balance/screens/requests.hpp"
#include "games/balance/screens/stage_screen.hpp"
#include "io/embedded.hpp"
#include "shell/game_entry.hpp"
#include "shell/pair_match.hpp"
#include "shell/runs_entry.hpp"

namespace carom::ui {
namespace {

/// The built-in pack, and those that the player keeps in the folder "stages".
ScreenPtr open_stage_list(Context& context) {
    std::vector<balance::NamedPack> packs{*balance::load_named_pack(Launch{})};
    for (const std::string& name : context.store.list(balance::stages_folder)) {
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

io::Result<ScreenPtr> play_stage(Context& context, const PlayStage& asked) {
    return balance::setup_of(asked.named, asked.launch).map([&](const balance::Setup& setup) {
        return play_screen<BalanceMatch>(context, setup, options_for(asked.launch, asked.named.name));
    });
}

std::map<std::string, CourseFacts> built_in_stages(const std::string& pack) {
    const auto file = io::embedded_file(balance::balance_folder, pack);
    if (!file || file->stem() != pack) return {};
    const auto stages = balance::load_named_pack(Launch{.pack = pack}).value().pack;
    std::map<std::string, CourseFacts> courses{{balance::course_of({.pack = stages}).content, {true}}};
    for (int stage = 0; stage < std::ssize(stages->stages); ++stage)
        courses[balance::course_of({.pack = stages, .stage = stage}).content] = {true};
    return courses;
}

std::string stage_name(const Catalogue& tr, const io::Course& course, const CourseFacts& facts,
                       const std::string& pack) {
    return (facts.built_in ? "" : pack + " · ") +
           (course.level > 0 ? tr("balance.stage_name", course.level) : tr("balance.endless"));
}

std::vector<PairCourse> stages_for_two(Context& context, Mode /*mode*/) {
    const auto pack = balance::load_named_pack(Launch{}).value().pack;
    std::vector<PairCourse> courses{{{context.tr("balance.endless")}}};
    for (int stage = 0; stage < std::ssize(pack->stages); ++stage)
        courses.push_back({{stage_title(context, {.pack = pack, .stage = stage})}, {.level = stage + 1}});
    return courses;
}

WorkSummary summarise_stages(const io::Source& file) {
    const auto pack = balance::read_pack(file);
    return {"trash.pack", "balance", pack ? pack->title : Label{}};
}

io::Result<ScreenPtr> open_balance_file(Context& context, const io::Source& source) {
    return balance::load_named_pack(source).map(
        [&](const balance::NamedPack& named) { return stage_screen(context, {named}); });
}

}  // namespace

GameEntry balance_entry() {
    return {.name = "balance",
            .title = message("balance.title"),
            .tagline = message("balance.tagline"),
            .icon = "balance",
            .accent = theme::amber,
            .runs = runs_of<BalanceMatch>(),
            .for_two = PairEntry{runs_of<PairMatch<BalanceBoard>>(),
                                 {message("balance.coop"), message("balance.versus")},
                                 stages_for_two},
            .courses = {.built_in = built_in_stages, .name = stage_name, .score = tenths_text},
            .daily_note = message("daily.balance"),
            .open_menu = open_stage_list,
            .claims = [](const io::Source& source) { return mentions_format(source, "carom-balance"); },
            .open_file = open_balance_file,
            .help = balance_help,
            .add_routes = [](Routes& routes) { routes.add<PlayStage>(play_stage); },
            .folders = balance::work_folders(),
            .summarise = summarise_stages};
}

}  // namespace carom::ui
