#include "games/breakout/screens/pack_screen.hpp"

#include "games/breakout/format/pack_library.hpp"
#include "games/breakout/screens/browser.hpp"
#include "games/breakout/screens/editor/pages.hpp"
#include "games/breakout/screens/look.hpp"
#include "games/breakout/screens/match.hpp"
#include "shell/game_screen.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

constexpr const char* difficulty_choice = "breakout_difficulty";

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
             .activate = [&] { context.open(browser_screen(breakout::community_folders(context.store))); }},
            {.label = tr("editor.title"), .icon = "edit_paint", .accent = theme::green, .activate = [&] {
                 context.open(editor::start_page(context));
             }}};
        for (Offer& offer : offers_) {
            offer.course.difficulty = names.at(index);
            items.push_back(card(context, offer));
        }
        const bool low = context.viewport.low();
        menu_.frame(context, page(context, tr("breakout.title"), 1040), items,
                    {.row_columns = context.viewport.safe.size().x < 780.0f ? 1 : 3,
                     .card_width = low ? 180.0f : 230.0f,
                     .card_height = low ? 220.0f : 280.0f,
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
                        context.open(play_pack(context, offer.named, {}));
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

breakout::Difficulty chosen_difficulty(const Context& context) {
    return breakout::difficulty_named(context.choice(difficulty_choice, ""));
}

std::string pack_title(const Context& context, const breakout::NamedPack& named) {
    const std::string& title = context.tr(named.pack->title);
    return title.empty() ? named.name : title;
}

void report_left_out(Context& context, const breakout::NamedPack& named) {
    const breakout::LevelProblem* first = named.file ? named.file->first_error() : nullptr;
    if (first == nullptr) return;
    const auto count = named.file->levels_in_file() - std::ssize(named.pack->levels);
    context.toasts.warn(context.tr("levels.left_out", count, context.tr(first->problem)));
}

io::Result<ScreenPtr> play_pack(Context& context, const breakout::NamedPack& named, Launch launch,
                                bool play_on) {
    const BreakoutMatch::Options options{named.name, launch.pilot, launch.seed.has_value()};
    if (!launch.seed) launch.seed = context.host.fresh_seed();
    if (launch.difficulty.empty()) launch.difficulty = context.choice(difficulty_choice, "");
    return breakout::setup_of(named, launch).map([&](breakout::Setup setup) -> ScreenPtr {
        setup.single_level = setup.single_level && !play_on;
        return std::make_unique<GameScreen>(context,
                                            std::make_unique<BreakoutMatch>(context, setup, options));
    });
}

}  // namespace carom::ui
