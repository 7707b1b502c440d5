#include <memory>
#include <utility>

#include "games/topple/format/progress.hpp"
#include "games/topple/screens/editor/routes.hpp"
#include "games/topple/screens/menu/campaign_match.hpp"
#include "games/topple/screens/menu/course_wording.hpp"
#include "games/topple/screens/menu/help.hpp"
#include "games/topple/screens/menu/look.hpp"
#include "games/topple/screens/menu/pages.hpp"
#include "games/topple/screens/menu/requests.hpp"
#include "shell/game_entry.hpp"
#include "shell/pair_match.hpp"
#include "shell/runs_entry.hpp"

namespace carom::ui {
namespace {

io::Result<ScreenPtr> play_campaign(Context& context, const PlayCampaign& asked) {
    return start_match<CampaignMatch>(context, {.level = asked.level}, "")
        .map([&](std::unique_ptr<Match> match) -> ScreenPtr {
            return std::make_unique<GameScreen>(context, std::move(match));
        });
}

template <ScreenPtr (*Page)()>
io::Result<ScreenPtr> show_page(Context& /*context*/, const Launch& /*launch*/) {
    return Page();
}

/// A run, and then each level that was reached alone.
std::vector<PairCourse> levels_for_two(Context& context, Mode /*mode*/) {
    std::vector<PairCourse> courses{{{context.tr("topple.run_for_two")}}};
    const topple::Levels& levels = *topple::campaign().levels;
    for (int place = 0; place < std::ssize(levels); ++place) {
        if (topple::progress_at(context.profile.progress(), place).reached)
            courses.push_back({levels[place].title, {.level = place + 1}});
    }
    return courses;
}

void add_topple_routes(Routes& routes) {
    routes.add<PlayCampaign>(play_campaign);
    routes.add<ShowCampaignLevels>(topple_menu::levels_page);
    routes.add<ShowPerks>(topple_menu::perks_page);
    add_level_editor_routes(routes);
}

}  // namespace

GameEntry topple_entry() {
    GameEntry entry{.name = "topple",
                    .title = message("topple.title"),
                    .tagline = message("topple.tagline"),
                    .icon = "topple",
                    .accent = topple_menu::accent,
                    .runs = runs_of<CampaignMatch>(),
                    .for_two = PairEntry{runs_of<PairMatch<ToppleBoard>>(),
                                         {message("topple.coop"), message("topple.versus")},
                                         levels_for_two},
                    .courses = topple_menu::course_wording(),
                    .daily_note = message("daily.topple"),
                    .open_menu = topple_menu::home_page,
                    .help = topple_menu::help_rows,
                    .add_routes = add_topple_routes,
                    .others = {{"topple-levels", show_page<topple_menu::levels_page>},
                               {"topple-perks", show_page<topple_menu::perks_page>}}};
    add_level_editor(entry);
    return entry;
}

}  // namespace carom::ui
