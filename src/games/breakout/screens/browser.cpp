#include "games/breakout/screens/browser.hpp"

#include <algorithm>

#include "games/breakout/screens/look.hpp"
#include "games/breakout/screens/pack_cards.hpp"
#include "games/breakout/screens/requests.hpp"
#include "shell/deletion.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

std::string in_every_language(const Label& label) {
    std::string all = label.text;
    for (const auto& [language, text] : label.translations) all += " " + text;
    return all;
}

class BrowserScreen final : public Screen {
public:
    explicit BrowserScreen(std::vector<std::string> folders) : folders_(std::move(folders)) {}

    void frame(Context& context) override {
        if (std::exchange(stale_, false)) list_again(context);
        Aabb area = page(context, context.tr("levels.title"), 1100);
        Aabb search_box = place_search(context, area);
        const Aabb open_box = cut_right(search_box, context.host.can_pick_file() ? 50.0f : 0.0f);
        cut_right(search_box, context.host.can_pick_file() ? 4.0f : 0.0f);
        constexpr KeyCode slash = 56;
        const std::string earlier = query_;
        if (context.controls.pressed(KeyEvent{key::letter('f')})) context.gui.start_edit("search");
        const Response search = text_field(context, search_box,
                                           {.id = "search",
                                            .label = context.tr("levels.search"),
                                            .icon = "level_search",
                                            .shortcut = {slash}},
                                           query_);
        if (query_ != earlier) {
            restart_search();
            menu_ = {};
        }
        if (search.edit_end && search.edit_end != EditEnd::left) menu_.focus(menu_.focused());
        if (context.host.can_pick_file() && button(context, open_box,
                                                   {.label = context.tr("menu.open"),
                                                    .icon = "folder",
                                                    .accent = theme::amber,
                                                    .look = Button::Look::outlined}))
            context.host.pick_file();
        search_on(context);
        const Aabb foot = cut_bottom(area, 26.0f);
        context.text.line(
            summary(context), foot.centre() + Vec2{0, 5},
            {.size = 15, .colour = theme::muted, .align = draw::Align::centre, .max_width = foot.size().x});
        menu_.frame(context, area, cards_, card_grid(context, 1));
        describe_shown(context);
    }

    /// Records and the player's own packs may change while this is covered.
    void suspend(Context& /*context*/) override { stale_ = true; }

private:
    struct Hit {
        std::size_t pack;
        std::optional<int> level;
        bool shown = false;
        bool described = false;
    };

    /// Beside the heading if there is room, or else cut from the top of `area`.
    static Aabb place_search(const Context& context, Aabb& area) {
        if (area.size().x < 640.0f) {
            const Aabb box = cut_top(area, theme::target);
            cut_top(area, 14.0f);
            return box;
        }
        const float bottom = area.min.y - (context.viewport.low() ? 6.0f : 18.0f);
        return {{area.max.x - 380.0f, bottom - theme::target}, {area.max.x, bottom}};
    }

    std::string summary(const Context& context) const {
        if (!query_.empty()) return context.tr("levels.found", cards_.size());
        const auto sets =
            std::ranges::count(packs_, breakout::PackOrigin::community, &breakout::ListedPack::origin);
        if (sets > 0) return context.tr("levels.sets", sets);
        return context.tr(folders_.empty() ? "levels.drop_sets" : "levels.install_sets");
    }

    /// Keeps the sets that have been read, so that a search is back at once where it was.
    void list_again(Context& context) {
        std::vector<breakout::ListedPack> earlier =
            std::exchange(packs_, breakout::list_packs(context.store, folders_));
        for (breakout::ListedPack& pack : packs_) {
            const auto same = std::ranges::find(earlier, pack.place(), &breakout::ListedPack::place);
            if (same != earlier.end() && pack.origin() != breakout::PackOrigin::own &&
                pack.origin() != breakout::PackOrigin::received)
                pack = *same;
        }
        restart_search();
    }

    void restart_search() {
        hits_.clear();
        cards_.clear();
        searched_ = pack_hits_ = 0;
    }

    /// Looks through further packs. A search has to read each, so it reads only a few in a frame.
    void search_on(Context& context) {
        constexpr int reads_per_frame = 6;
        for (int reads = 0; searched_ < packs_.size(); ++searched_) {
            if (query_.empty()) {
                add({searched_});
                continue;
            }
            if (!packs_[searched_].is_loaded() && ++reads > reads_per_frame) {
                context.wanted.animating = true;
                return;
            }
            if (const auto& named = packs_[searched_].load(context.store)) search_in(*named);
        }
    }

    void search_in(const breakout::NamedPack& named) {
        const breakout::Pack& pack = *named.pack;
        const std::string about =
            fmt::format("{} {} {}", named.name, in_every_language(pack.title), pack.author);
        if (breakout::matches_search(about + " " + authors_of(pack), query_)) add({searched_});
        const bool about_says_all = breakout::matches_search(about, query_);
        for (int i = 0; i < std::ssize(pack.levels); ++i) {
            const breakout::Level& level = pack.levels[i];
            const std::string own = fmt::format("{} {} ", in_every_language(level.title), level.author);
            if (breakout::matches_search(about_says_all ? own : own + about, query_)) add({searched_, i});
        }
    }

    /// Packs stand before levels. A card is blank until it is first drawn, which is what reads its file.
    void add(const Hit& hit) {
        const auto place = static_cast<std::ptrdiff_t>(hit.level ? hits_.size() : pack_hits_++);
        hits_.insert(hits_.begin() + place, hit);
        const auto note_shown = [this, hit](const Aabb&) {
            for (Hit& each : hits_)
                each.shown = each.shown || (each.pack == hit.pack && each.level == hit.level);
        };
        cards_.insert(cards_.begin() + place,
                      MenuItem{.label = packs_[hit.pack].file_name(), .detail = " ", .picture = note_shown});
    }

    void describe_shown(Context& context) {
        for (std::size_t i = 0; i < hits_.size(); ++i) {
            Hit& hit = hits_[i];
            if (!hit.shown || std::exchange(hit.described, true)) continue;
            cards_[i] = card(context, packs_[hit.pack], hit.level);
            context.wanted.animating = true;
        }
    }

    static MenuItem card(Context& context, breakout::ListedPack& listed, std::optional<int> level) {
        const auto& named = listed.load(context.store);
        MenuItem item{
            .label = listed.file_name(),
            .accent = theme::red,
            .activate = [&] { context.ask(ShowLevels{listed}); },
            .picture = [&](const Aabb& box) { context.icon("cancel", box.centre(), 40, theme::red); }};
        if (!named) {
            item.detail = context.tr.words(named.error().cause);
            return item;
        }
        if (level) return level_card(context, *named, *level, pack_title(context, *named));
        constexpr std::array origins{"levels.built_in", "levels.own", "levels.received", "levels.community"};
        const breakout::Pack& pack = *named->pack;
        const std::string authors = authors_of(pack);
        item.label = pack_title(context, *named);
        item.detail = context.tr("breakout.level_count", pack.levels.size());
        item.picture = [&](const Aabb& box) {
            draw_level_thumbnail(context, pack.rules, pack.levels[0], box);
        };
        show_record(context, {.pack = named->pack}, item);
        const bool names_say_it = listed.origin() == breakout::PackOrigin::community && !authors.empty();
        item.detail +=
            "\n" + (names_say_it ? authors : context.tr(origins.at(static_cast<int>(listed.origin()))));
        return item;
    }

    std::vector<std::string> folders_;
    std::vector<breakout::ListedPack> packs_;
    bool stale_ = true;
    std::string query_;
    std::size_t searched_ = 0;
    std::size_t pack_hits_ = 0;
    std::vector<Hit> hits_;
    std::vector<MenuItem> cards_;  ///< One for each hit.
    Menu menu_;
};

class LevelsScreen final : public Screen {
public:
    LevelsScreen(breakout::ListedPack listed, breakout::NamedPack named)
        : listed_(std::move(listed)), named_(std::move(named)) {}

    void frame(Context& context) override {
        if (std::exchange(stale_, false)) rebuild(context);
        menu_.frame(context, page(context, pack_title(context, named_), 1100), items_,
                    card_grid(context, is_stored() ? 2 : 3));
    }

    void suspend(Context& /*context*/) override { stale_ = true; }

private:
    bool is_stored() const {
        return listed_.origin() == breakout::PackOrigin::own ||
               listed_.origin() == breakout::PackOrigin::received;
    }

    void rebuild(Context& context) {
        const Catalogue& tr = context.tr;
        if (listed_.origin() == breakout::PackOrigin::own) {
            // The editor may have saved over it.
            listed_ = {listed_.origin(), listed_.place()};
            named_ = listed_.load(context.store).value_or(named_);
        }
        items_ = {
            {.label = tr("levels.play_all"),
             .icon = "play",
             .accent = theme::green,
             .activate = [&] { context.ask(PlayPack{named_}); }},
            {.label = tr("levels.play_on"),
             .icon = "skip",
             .on = play_on_,
             .activate =
                 [this] {
                     play_on_ = !play_on_;
                     stale_ = true;
                 }},
            {.label = tr(listed_.origin() == breakout::PackOrigin::own ? "levels.edit" : "levels.edit_copy"),
             .icon = "edit_paint",
             .accent = theme::violet,
             .activate = [&] { context.ask(EditPack{listed_}); }}};
        if (is_stored()) {
            items_.push_back(
                {.label = tr("levels.delete"), .icon = "edit_delete", .accent = theme::red, .activate = [&] {
                     const bool own = listed_.origin() == breakout::PackOrigin::own;
                     if (delete_files(context, own ? breakout::files_of_pack(listed_.file_name())
                                                   : std::vector{listed_.place()}))
                         context.ask(Back{});
                 }});
        }
        for (int level = 0; level < std::ssize(named_.pack->levels); ++level) {
            const std::string size = tr("levels.brick_count", named_.pack->levels[level].must_clear_count());
            items_.push_back(level_card(context, named_, level, size, play_on_));
        }
    }

    breakout::ListedPack listed_;
    breakout::NamedPack named_;
    bool stale_ = true;
    bool play_on_ = false;
    std::vector<MenuItem> items_;
    Menu menu_;
};

}  // namespace

ScreenPtr browser_screen(std::vector<std::string> folders) {
    return std::make_unique<BrowserScreen>(std::move(folders));
}

io::Result<ScreenPtr> levels_screen(Context& context, breakout::ListedPack listed) {
    const io::Result<breakout::NamedPack> named = listed.load(context.store);
    if (!named) return tl::unexpected(named.error());
    report_left_out(context, *named);
    return std::make_unique<LevelsScreen>(std::move(listed), *named);
}

}  // namespace carom::ui
