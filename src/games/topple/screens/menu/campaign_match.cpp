#include "games/topple/screens/menu/campaign_match.hpp"

#include <algorithm>
#include <optional>

#include "games/topple/format/launch.hpp"
#include "games/topple/format/unlocks.hpp"
#include "games/topple/screens/menu/unlock_picture.hpp"

namespace carom::ui {

topple::Setup CampaignMatch::for_player(const Context& context, topple::Setup setup,
                                        const MatchOptions& options) {
    if (setup.single || options.keep_seed || options.pilot) return setup;
    topple::Setup own = ToppleBoard::for_any_seed(setup);
    own.open_perks = topple::open_perks(context.profile.progress());
    own.teaches = !topple::progress_at(context.profile.progress(), 0).cleared;
    return own;
}

void CampaignMatch::restart(Context& context) {
    context.profile.refresh();
    begin(context, for_player(context, simulation().setup(), options()));
}

void CampaignMatch::begin(Context& context, const topple::Setup& setup) {
    unlocked_ = 0;
    start_over(context, setup);
}

void CampaignMatch::follow(Context& context, const topple::Events& events) {
    ToppleMatch::follow(context, events);
    const auto is_milestone = [](const topple::Event& event) {
        using enum topple::EventKind;
        return event.kind == level_began || event.kind == level_ended || event.kind == run_lost;
    };
    if (earns() && std::ranges::any_of(events, is_milestone)) store_progress(context);
}

void CampaignMatch::store_progress(Context& context) {
    context.profile.refresh();
    io::Progress progress = context.profile.progress();
    const topple::PerkSet before = topple::open_perks(progress);
    topple::note_progress(progress, simulation(), run().info().practice);
    if (progress == context.profile.progress()) return;
    topple::note_unlocks(progress);
    context.profile.raise_progress(progress);

    const topple::PerkSet gained = topple::open_perks(progress) & ~before;
    unlocked_ |= gained;
    // At the end of a run the result says it.
    if (gained == 0 || simulation().outcome() != Outcome::playing) return;
    context.toasts.tell(
        context.tr("topple.unlocked", topple_menu::perk_titles(context.tr, topple::perks_in(gained))));
}

Summary CampaignMatch::summary(const Context& context) const {
    Summary all = ToppleMatch::summary(context);
    if (!earns() || !topple::place_in_campaign(*simulation().view().level)) return all;
    const io::Progress& progress = context.profile.progress();
    if (unlocked_ != 0) {
        all.news = [perks = topple::perks_in(unlocked_)](Context& shown, const Aabb& strip) {
            topple_menu::draw_unlocked(shown, perks, strip);
        };
    } else if (const std::optional<topple::Unlock> next = topple::next_unlock(progress)) {
        all.news = [unlock = *next, totals = topple::totals_of(progress)](Context& shown, const Aabb& strip) {
            topple_menu::draw_next_unlock(shown, unlock, totals, strip);
        };
    }
    return all;
}

std::vector<MenuItem> CampaignMatch::extra_items(Context& context) {
    std::vector<MenuItem> items = ToppleMatch::extra_items(context);
    if (outcome() != Outcome::won || !simulation().setup().single || !earns() ||
        options().pack_name != topple::campaign_name)
        return items;
    const std::optional<int> place = topple::place_in_campaign(*simulation().view().level);
    const std::optional<int> next =
        place ? topple::next_reached(context.profile.progress(), *place) : std::nullopt;
    if (!next) return items;
    items.insert(items.begin(), {.label = context.tr("topple.next_level"),
                                 .value = context.tr(topple::campaign().levels->at(*next).title),
                                 .icon = "play",
                                 .accent = theme::green,
                                 .activate = [this, &context, next] {
                                     race("");
                                     begin(context, topple::setup_for(topple::campaign().levels, next,
                                                                      simulation().setup().seed));
                                 }});
    return items;
}

}  // namespace carom::ui
