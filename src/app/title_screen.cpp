#include "app/title_screen.hpp"

#include <array>
#include <optional>
#include <utility>

#include "app/course_names.hpp"
#include "app/requests.hpp"
#include "replay/run_library.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

/// CAROM in the palette's colours, its O a ball.
void draw_logo(Context& context, const Aabb& box) {
    const float size = std::min(box.size().x * 0.262f, box.size().y * 0.8f);
    const std::array colours{theme::red, theme::amber, theme::green, theme::ink, theme::blue};
    const std::array letters{"C", "A", "R", "O", "M"};
    draw::TextStyle style{.size = size, .weight = draw::Weight::bold, .glow = 0.75f};
    const float gap = size * 0.035f;
    const float width = context.text.width("CAROM", style) + 4 * gap;
    Vec2 pen{box.centre().x - width * 0.5f, box.centre().y - size * 0.16f};
    context.text.line(context.tr("menu.tagline"), {box.centre().x, pen.y + size * 0.64f},
                      {.size = std::max(13.0f, size * 0.17f),
                       .colour = theme::muted,
                       .align = draw::Align::centre,
                       .weight = draw::Weight::bold,
                       .max_width = box.size().x,
                       .tracking = 0.3f});
    for (std::size_t i = 0; i < letters.size(); ++i) {
        const float advance = context.text.width(letters.at(i), style);
        style.colour = colours.at(i).lighter(0.08f);
        if (i == 3) {
            const Vec2 centre = pen + Vec2{advance * 0.5f, 0.0f};
            context.list.circle(centre, size * 0.33f,
                                {.colour = theme::blue.lighter(0.5f).faded(0.6f), .glow = size * 0.3f});
            context.list.circle(centre, size * 0.345f,
                                {.colour = Colour{}, .bottom = theme::blue.lighter(0.55f)});
        } else {
            context.text.line(letters.at(i), pen, style);
        }
        pen.x += advance + gap;
    }
}

std::vector<MenuItem> title_items(Context& context, const Games& games,
                                  const std::vector<replay::RunLibrary::Item>& saves,
                                  const CourseNames& names) {
    const Catalogue& tr = context.tr;
    std::vector<MenuItem> items;
    items.reserve(10);
    for (const replay::RunLibrary::Item& save : saves) {
        items.push_back({.label = tr("menu.continue"),
                         .detail = names.game_item(context, save.info.course.game, 0).label + " · " +
                                   names.text(context, save.info.course, save.info.pack),
                         .icon = "play",
                         .accent = theme::green,
                         .activate = [&] { context.ask(ContinueRun{save.name}); }});
    }
    for (const GameEntry& entry : games) {
        items.push_back({.label = tr.words(entry.title),
                         .detail = tr.words(entry.tagline),
                         .icon = entry.icon,
                         .accent = entry.accent,
                         .activate = [&] { context.ask(ShowGameMenu{entry.name}); }});
    }
    if (std::ranges::any_of(games, [](const GameEntry& entry) { return entry.for_two.has_value(); })) {
        items.push_back({.label = tr("pair.title"), .icon = "two_players", .activate = [&] {
                             context.ask(ShowLobby{});
                         }});
    }
    for (const GameEntry& entry : games) {
        for (const TitleLink& link : entry.title_links) {
            items.push_back(
                {.label = tr.words(link.title), .icon = link.icon, .accent = entry.accent, .activate = [&] {
                     context.ask(link.request);
                 }});
        }
    }
    items.push_back({.label = tr("menu.daily"), .icon = "calendar", .accent = theme::red, .activate = [&] {
                         context.ask(ShowDaily{});
                     }});
    items.push_back({.label = tr("menu.records"), .icon = "star", .accent = theme::amber, .activate = [&] {
                         context.ask(ShowRecords{});
                     }});
    items.push_back(
        {.label = tr("menu.settings"), .icon = "settings", .activate = [&] { context.ask(ShowSettings{}); }});
    items.push_back({.label = tr("menu.help"), .icon = "help", .accent = theme::violet, .activate = [&] {
                         context.ask(ShowHelp{});
                     }});
    // Its label is in the next language, for a player who cannot read this one.
    const std::vector<Language> all = io::languages();
    const Language other = all.at((std::ranges::find(all, tr.language()) - all.begin() + 1) % all.size());
    items.push_back({.label = io::catalogue_of(other)("language.name"),
                     .icon = "globe",
                     .accent = theme::green,
                     .activate = [&context, other] { context.profile.edit_settings().language = other; }});
    if (context.host.can_pick_file()) {
        items.push_back({.label = tr("menu.open"), .icon = "folder", .accent = theme::amber, .activate = [&] {
                             context.host.pick_file();
                         }});
    }
    if (context.host.can_quit()) {
        items.push_back({.label = tr("menu.quit"), .icon = "power", .accent = theme::red, .activate = [&] {
                             context.host.quit();
                         }});
    }
    return items;
}

/// From the roomiest to the tightest.
constexpr std::array title_layouts{
    MenuLayout{.row_height = 46, .tall_row_height = 64, .row_columns = 2},
    MenuLayout{.row_height = 44, .tall_row_height = 60, .row_columns = 2, .gap = 6},
    MenuLayout{.row_height = 44, .tall_row_height = 49, .row_columns = 2, .gap = 6}};

std::optional<MenuLayout> layout_under_name(const Viewport& viewport, const std::vector<MenuItem>& items) {
    // An upright screen would rather have room above the menu for the game too.
    for (const float above : {viewport.portrait() ? 310.0f : 110.0f, 110.0f}) {
        for (const MenuLayout& layout : title_layouts) {
            if (Menu::height(360, items, layout) + above + 2 * theme::margin <= viewport.safe.size().y)
                return layout;
        }
    }
    return std::nullopt;
}

class TitleScreen final : public Screen {
public:
    TitleScreen(Context& context, const Games& games) : games_(games), names_(games) {
        const auto shown =
            std::ranges::find_if(games, [](const GameEntry& game) { return game.demo != nullptr; });
        if (shown != games.end()) demo_ = shown->demo(context.host.fresh_seed());
    }

    void frame(Context& context) override {
        const Viewport& viewport = context.viewport;
        context.wanted.music = "title";
        if (!saves_) {
            saves_ = replay::RunLibrary(context.store).saves(1, [this](const io::RunInfo& save) {
                return find_game(games_, save.course.game) != nullptr;
            });
            for (const replay::RunLibrary::Item& save : *saves_)
                names_.add(context.store, save.info.course, save.info.pack, save.name);
        }
        std::vector<MenuItem> items = title_items(context, games_, *saves_, names_);
        const std::optional<MenuLayout> under_name = layout_under_name(viewport, items);
        // Where the name does not fit above the menu, the two stand side by side.
        const bool low = !under_name;
        MenuLayout layout = under_name.value_or(title_layouts.back());
        // Without their taglines the games stand two to a row.
        if (low &&
            (viewport.portrait() || Menu::height(360, items, layout) > viewport.safe.size().y - 24.0f)) {
            for (std::size_t i = saves_->size(); i < items.size(); ++i) items[i].detail.clear();
        }
        Aabb area = centred(viewport.safe.grown(low ? -12.0f : -theme::margin), {1180, 1e6f});
        float width = std::min(viewport.portrait() ? 460.0f : 360.0f,
                               area.size().x * (viewport.portrait() ? 1.0f : 0.55f));
        if (!viewport.portrait() && Menu::height(width, items, layout) > area.size().y) {
            layout.row_columns = 3;
            width = std::min(480.0f, area.size().x * 0.66f);
        }
        const float height = Menu::height(width, items, layout);

        Aabb column;
        Aabb logo;
        if (viewport.portrait()) {
            column = centred(cut_bottom(area, height + 8.0f), {width, height});
            logo = centred(cut_bottom(area, std::min(150.0f, area.size().y)), {width, 1e6f});
        } else if (low) {
            column = centred(cut_right(area, width + 12.0f), {width, height});
            logo = centred(cut_top(area, 104.0f), {360, 104});
        } else {
            column = centred(cut_left(area, width + 56.0f), {width, height + 146.0f});
            logo = cut_top(column, column.size().y - height);
        }

        draw_grid(context, viewport.whole, 40.0f, 0.035f);
        // Where there is no room beside the name, the game plays dimly behind it.
        const bool behind = area.size().y < 150.0f;
        Aabb stage = behind ? viewport.safe : area.grown(-6.0f);
        // An upright screen has its free room at the top, so that is where the game should be busiest.
        if (behind && viewport.portrait()) stage = cut_top(stage, stage.size().x * 0.75f);
        {
            draw::Layer layer(context.list);
            layer.fade(behind ? 0.28f : 1.0f);
            // It holds still while another window has the player, and for those who ask for less motion.
            if (!context.controls.events().empty()) unwatched_ = context.controls.interrupted();
            const bool still = unwatched_ || context.settings().reduced_motion;
            const float seconds = std::exchange(context.seconds, still ? 0.0f : context.seconds);
            if (demo_) demo_(context, stage);
            context.seconds = seconds;
        }
        draw_logo(context, logo);
        menu_.frame(context, column, items, layout);
    }

    void suspend(Context& /*context*/) override { saves_.reset(); }

private:
    const Games& games_;
    std::optional<std::vector<replay::RunLibrary::Item>>
        saves_;  ///< The newest, if any. Read again on each return.
    CourseNames names_;
    Demo demo_;
    bool unwatched_ = false;
    Menu menu_;
};

}  // namespace

ScreenPtr title_screen(Context& context, const Games& games) {
    return std::make_unique<TitleScreen>(context, games);
}

}  // namespace carom::ui
