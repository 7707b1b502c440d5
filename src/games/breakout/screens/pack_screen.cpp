#include "games/breakout/screens/pack_screen.hpp"

#include <algorithm>
#include "games/breakout/format/course.hpp"
#include "games/breakout/format/pack_library.hpp"
#include "games/breakout/screens/look.hpp"
#include "games/breakout/screens/pack_cards.hpp"
#include "games/breakout/screens/requests.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

class PackScreen final : public Screen {
public:
    PackScreen() { menu_.focus(3); }

    /// The editor may save a pack while this is covered.
    void suspend(Context& /*context*/) override { stale_ = true; }

    void frame(Context& context) override {
        if (std::exchange(stale_, false)) list_offers(context);
        const Catalogue& tr = context.tr;
        const auto& names = breakout::difficulty_names;
        const auto index = static_cast<int>(chosen_difficulty(context));
        std::vector<MenuItem> items{
            {.label = tr("breakout.difficulty"),
             .value = tr(fmt::format("breakout.{}", names.at(index))),
             .icon = "speed",
             .accent = theme::amber,
             .step = [&](int way) { context.choose(difficulty_choice, names.at((index + way + 3) % 3)); }},
            {.label = tr("levels.title"),
             .icon = "level_search",
             .activate = [&] { context.ask(BrowsePacks{breakout::community_folders(context.store)}); }},
            {.label = tr("editor.title"), .icon = "edit_paint", .accent = theme::green, .activate = [&] {
                 context.ask(ShowProjects{});
             }}};
        for (Offer& offer : offers_) {
            offer.course.difficulty = names.at(index);
            items.push_back(card(context, offer));
        }
        const bool low = context.viewport.low();
        const Aabb area = page(context, tr("breakout.title"), 1040);
        if (low && area.size().x < 780.0f) items.front().icon = {};
        menu_.frame(context, area, items,
                    {.row_height = low ? theme::target : 50.0f,
                     .row_columns = area.size().x < (low ? 640.0f : 748.0f) ? 1 : 3,
                     .card_width = low ? 170.0f : 230.0f,
                     .card_height =
                         low ? std::clamp(context.viewport.safe.size().y - 148.0f, 170.0f, 220.0f) : 280.0f,
                     .gap = 12});
    }

private:
    struct Offer {
        breakout::NamedPack named;
        io::Course course;
        bool own;
    };

    void list_offers(Context& context) {
        const bool first_time = offers_.empty();
        io::Store& store = context.store;
        std::erase_if(offers_, [](const Offer& offer) { return offer.own; });
        for (breakout::ListedPack& listed : breakout::list_packs(store, {})) {
            const bool own = listed.origin() == breakout::PackOrigin::own;
            if (!own && !(first_time && listed.origin() == breakout::PackOrigin::built_in)) continue;
            const auto& named = listed.load(store);
            if (named) offers_.push_back({*named, breakout::course_of({.pack = named->pack}), own});
            if (!named && first_time) context.toasts.warn(context.tr(named.error()));
        }
        std::ranges::stable_sort(offers_, {}, [&](const Offer& offer) {
            return offer.own ? std::pair(true, std::size_t{99})
                             : offer_rank(offer.named, context.viewport.portrait());
        });
    }

    static MenuItem card(Context& context, const Offer& offer) {
        const breakout::Pack& pack = *offer.named.pack;
        const io::Record* record = context.profile.record(offer.course);
        const std::string& description = context.tr(pack.description);
        return {.label = pack_title(context, offer.named),
                .detail = description.empty() ? context.tr("breakout.level_count", pack.levels.size())
                                              : description,
                .value = record != nullptr ? grouped(record->score) : "",
                .icon = record != nullptr && record->won ? "star" : "",
                .accent = theme::red,
                .activate =
                    [&] {
                        report_left_out(context, offer.named);
                        context.ask(PlayPack{offer.named});
                    },
                .picture =
                    [&](const Aabb& box) {
                        draw_level_thumbnail(context, pack.rules, pack.levels.front(), box);
                    }};
    }

    std::vector<Offer> offers_;
    bool stale_ = true;
    Menu menu_;
};

}  // namespace

ScreenPtr pack_screen(Context& /*context*/) {
    return std::make_unique<PackScreen>();
}

}  // namespace carom::ui
