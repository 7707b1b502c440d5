#include "games/topple/screens/menu/unlock_picture.hpp"

#include <algorithm>
#include <cstddef>

#include <fmt/format.h>

#include "games/topple/screens/menu/look.hpp"
#include "games/topple/screens/picture.hpp"

namespace carom::ui::topple_menu {
namespace {

constexpr float strip_icon_radius = 19.0f;

draw::TextStyle caption_style(Colour colour, float width) {
    return {
        .size = 12, .colour = colour, .weight = draw::Weight::bold, .max_width = width, .tracking = 0.12f};
}

}  // namespace

std::string perk_title(const Catalogue& tr, topple::Perk perk) {
    return tr(fmt::format("topple_perk.{}", name_of(perk)));
}

std::string perk_titles(const Catalogue& tr, const std::vector<topple::Perk>& perks) {
    std::vector<std::string> titles;
    titles.reserve(perks.size());
    for (const topple::Perk perk : perks) titles.push_back(perk_title(tr, perk));
    return tr.words(joined("list.words", titles));
}

std::string condition_text(const Catalogue& tr, const topple::Unlock& unlock) {
    const bool one = unlock.needed == 1;
    switch (unlock.feat) {
        case topple::Feat::cleared:
            return tr(one ? "topple.need_level" : "topple.need_levels", unlock.needed);
        case topple::Feat::medals: return tr("topple.need_medals", unlock.needed);
        case topple::Feat::bosses: return tr(one ? "topple.need_boss" : "topple.need_bosses", unlock.needed);
        case topple::Feat::chain: return tr("topple.need_chain", unlock.needed);
        case topple::Feat::win: return tr("topple.need_win");
        case topple::Feat::none: break;
    }
    return {};
}

void draw_locked_perk(Context& context, topple::Perk perk, Vec2 centre, float radius) {
    topple_look::draw_perk(context, perk, centre, 2.0f * radius, false);
    const Vec2 badge = centre + Vec2{0.8f, 0.8f} * radius;
    context.list.circle(badge, 9.0f, {theme::night});
    context.icon("lock", badge, 12.0f, theme::muted);
}

void draw_condition(Context& context, const topple::Unlock& unlock, const topple::Totals& totals, Vec2 corner,
                    float width) {
    const int done = std::min(done_of(unlock.feat, totals), unlock.needed);
    const std::string count = fmt::format("{}/{}", done, unlock.needed);
    draw::TextStyle style{.size = 15, .colour = theme::muted, .align = draw::Align::right};
    context.text.line(count, corner + Vec2{width, 9}, style);
    style = {.size = 15,
             .colour = theme::ink.darker(0.1f),
             .max_width = width - context.text.width(count, style) - 8};
    context.text.line(condition_text(context.tr, unlock), corner + Vec2{0, 9}, style);

    Aabb bar{corner + Vec2{0, 22}, corner + Vec2{width, 27}};
    context.list.box(bar, {.colour = theme::rule, .corner = 2.5f});
    if (done == 0) return;
    const float share = static_cast<float>(done) / static_cast<float>(unlock.needed);
    context.list.box(cut_left(bar, width * share), {.colour = accent, .corner = 2.5f});
}

void draw_next_unlock(Context& context, const topple::Unlock& unlock, const topple::Totals& totals,
                      const Aabb& strip) {
    context.list.box(strip, {.colour = theme::panel.faded(0.7f), .corner = theme::corner});
    Aabb room = strip;
    draw_locked_perk(context, unlock.perk, cut_left(room, strip_height).centre(), strip_icon_radius);
    cut_right(room, 12.0f);
    context.text.line(context.tr("topple.next_perk", perk_title(context.tr, unlock.perk)),
                      room.min + Vec2{0, 13}, caption_style(accent.lighter(0.2f), room.size().x));
    draw_condition(context, unlock, totals, room.min + Vec2{0, 22}, room.size().x);
}

void draw_unlocked(Context& context, const std::vector<topple::Perk>& perks, const Aabb& strip) {
    constexpr std::size_t most_icons = 3;
    context.list.box(strip, {.colour = theme::panel.toward(theme::amber, 0.14f), .corner = theme::corner});
    context.list.box(strip, {.colour = theme::amber.faded(0.7f), .corner = theme::corner, .outline = 1.2f});
    Aabb room = strip;
    Vec2 centre = cut_left(room, strip_height).centre();
    for (std::size_t i = 0; i < std::min(perks.size(), most_icons); ++i) {
        if (i > 0) centre.x += cut_left(room, 34.0f).size().x;
        topple_look::draw_perk(context, perks[i], centre, 2.0f * strip_icon_radius);
    }
    cut_right(room, 10.0f);
    const Catalogue& tr = context.tr;
    context.text.line(tr("topple.unlocked_caption"), room.min + Vec2{0, 16},
                      caption_style(theme::amber, room.size().x));
    const draw::TextStyle style{
        .size = 18, .colour = theme::ink, .weight = draw::Weight::bold, .max_width = room.size().x};
    const std::string titles = perk_titles(tr, perks);
    const bool fits = perks.size() == 1 || 0.8f * context.text.width(titles, style) < room.size().x;
    context.text.line(fits ? titles : tr("topple.unlocked_count", perks.size()), room.min + Vec2{0, 38},
                      style);
}

}  // namespace carom::ui::topple_menu
