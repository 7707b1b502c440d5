#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "games/topple/format/unlocks.hpp"
#include "games/topple/screens/menu/look.hpp"
#include "games/topple/screens/menu/pages.hpp"
#include "games/topple/screens/menu/unlock_picture.hpp"
#include "games/topple/screens/picture.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::topple_menu {
namespace {

constexpr float icon_room = 70.0f;
constexpr float condition_height = 36.0f;

std::string effect_text(const Catalogue& tr, topple::Perk perk) {
    return tr(fmt::format("topple_perk_help.{}", name_of(perk)));
}

draw::TextStyle effect_style(float card_width) {
    return {.size = 15, .colour = theme::muted, .max_width = card_width - icon_room - 12.0f};
}

struct PerkSection {
    bool locked = false;
    std::vector<topple::Unlock> perks;
};

class PerksPage final : public Screen {
public:
    void frame(Context& context) override {
        if (sections_.empty() || seen_ != context.profile.progress()) list(context.profile.progress());
        const Aabb area = page(context, context.tr("topple.perks"), 1080);
        if (context.controls.pressed(Action::down)) scroller_.scroll_by(100.0f);
        if (context.controls.pressed(Action::up)) scroller_.scroll_by(-100.0f);
        // There is nothing to choose, so the whole list takes the focus and the arrows scroll it.
        context.gui.add({.id = "perks",
                         .role = Role::canvas,
                         .label = context.tr("topple.perks"),
                         .detail = words(context.tr),
                         .box = area,
                         .autofocus = true});
        const ScrollArea scroll(context, scroller_, area, height_, {12, 0});
        Vec2 corner = scroll.origin();
        for (const PerkSection& section : sections_) corner.y += draw_perks(context, section, corner, area);
        height_ = corner.y - scroll.origin().y;
    }

private:
    void list(const io::Progress& progress) {
        seen_ = progress;
        totals_ = topple::totals_of(progress);
        const topple::PerkSet open = topple::open_perks(progress);
        sections_ = {{false}, {true}};
        for (const topple::Unlock& unlock : topple::unlocks())
            sections_[(open & bit_of(unlock.perk)) != 0 ? 0 : 1].perks.push_back(unlock);
        if (sections_.back().perks.empty()) sections_.pop_back();
    }

    std::string words(const Catalogue& tr) const {
        std::string all;
        for (const PerkSection& section : sections_) {
            for (const topple::Unlock& unlock : section.perks) {
                all += perk_title(tr, unlock.perk) + "\n" + effect_text(tr, unlock.perk) + "\n";
                if (section.locked) all += tr("topple.locked_until", condition_text(tr, unlock)) + "\n";
            }
        }
        return all;
    }

    /// Returns its height.
    float draw_perks(Context& context, const PerkSection& section, Vec2 corner, const Aabb& window) const {
        const Catalogue& tr = context.tr;
        draw_section(context, corner, window.size().x,
                     tr(section.locked ? "topple.perks_locked" : "topple.perks_open"),
                     std::to_string(section.perks.size()));
        Grid grid(window.size().x, 280.0f);
        Vec2 row = corner + Vec2{0, section_height};
        const auto count = static_cast<int>(section.perks.size());
        for (int first = 0; first < count; first += grid.columns) {
            const int last = std::min(first + grid.columns, count);
            float text = 30.0f;
            for (int i = first; i < last; ++i)
                text = std::max(text, context.text.paragraph_height(effect_text(tr, section.perks[i].perk),
                                                                    effect_style(grid.cell_size.x)));
            grid.cell_size.y = 40.0f + text + (section.locked ? condition_height : 0.0f);
            for (int i = first; i < last; ++i) {
                const Aabb box = grid.cell(i - first, row);
                if (box.overlaps(window)) draw_perk_card(context, section.perks[i], section.locked, box);
            }
            row.y += grid.height(1);
        }
        return row.y - corner.y;
    }

    void draw_perk_card(Context& context, const topple::Unlock& unlock, bool locked, const Aabb& box) const {
        constexpr float radius = 23.0f;
        context.list.box(box, {.colour = theme::panel.faded(locked ? 0.6f : 1.0f), .corner = theme::corner});
        const Vec2 icon = box.min + Vec2{0.5f * icon_room, 35.0f};
        locked ? draw_locked_perk(context, unlock.perk, icon, radius)
               : topple_look::draw_perk(context, unlock.perk, icon, 2.0f * radius);
        const draw::TextStyle style = effect_style(box.size().x);
        context.text.line(perk_title(context.tr, unlock.perk), box.min + Vec2{icon_room, 20.0f},
                          {.size = 19,
                           .colour = locked ? theme::muted.lighter(0.2f) : theme::ink,
                           .weight = draw::Weight::bold,
                           .max_width = style.max_width});
        context.text.paragraph(effect_text(context.tr, unlock.perk), box.min + Vec2{icon_room, 31.0f}, style);
        if (locked)
            draw_condition(context, unlock, totals_,
                           {box.min.x + icon_room, box.max.y - condition_height - 4.0f}, style.max_width);
    }

    io::Progress seen_;
    topple::Totals totals_;
    std::vector<PerkSection> sections_;
    Scroller scroller_;
    float height_ = 0.0f;
};

}  // namespace

ScreenPtr perks_page() {
    return std::make_unique<PerksPage>();
}

}  // namespace carom::ui::topple_menu
