#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "games/topple/format/launch.hpp"
#include "games/topple/format/progress.hpp"
#include "games/topple/screens/menu/look.hpp"
#include "games/topple/screens/menu/pages.hpp"
#include "games/topple/screens/menu/requests.hpp"
#include "games/topple/screens/picture.hpp"
#include "ui/scroller.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::topple_menu {
namespace {

constexpr float card_padding = 6.0f;
/// For the title, and under it the medals and the score.
constexpr float card_foot = 48.0f;

struct LevelCard {
    int place = 0;
    topple::LevelProgress progress;

    const topple::Level& level() const { return topple::campaign().levels->at(place); }
};

std::string medals_text(const Catalogue& tr, const topple::LevelProgress& progress) {
    std::vector<std::string> names;
    for (std::size_t medal = 0; medal < topple::medal_names.size(); ++medal) {
        if (progress.has(static_cast<topple::Medal>(medal)))
            names.push_back(tr(fmt::format("topple_medal.{}", topple::medal_names.at(medal))));
    }
    return tr.words(joined("list.words", names));
}

void draw_tag(Context& context, const std::string& text, Vec2 corner, draw::Align side, Colour colour) {
    const draw::TextStyle style{
        .size = 13, .colour = colour, .align = draw::Align::centre, .weight = draw::Weight::bold};
    const Vec2 half{0.5f * context.text.width(text, style) + 6.0f, 9.0f};
    const Vec2 centre = corner + Vec2{side == draw::Align::left ? half.x : -half.x, half.y};
    context.list.box(Aabb::around(centre, half), {.colour = theme::night.faded(0.75f), .corner = 6});
    context.text.line(text, centre, style);
}

void draw_silhouette(draw::DrawList& list, const topple::Level& level, const Aabb& box) {
    constexpr Colour shade = Colour::of(0x34345e);
    list.fill(box, theme::night, theme::night.toward(shade, 0.2f));
    draw::Layer layer(list);
    layer.clip(box).use(
        topple_look::space_showing(topple::building_site.grown(0.6f), list.space().to_pixels(box)));
    for (const topple::PieceDef& piece : level.pieces) {
        const Vec2 centre = topple_look::flipped(piece.position);
        if (piece.shape.kind == topple::ShapeKind::circle) {
            list.circle(centre, piece.shape.radius, {shade});
        } else if (piece.shape.kind == topple::ShapeKind::box) {
            list.box(centre, piece.shape.size * 0.5f, direction(-piece.angle), {shade});
        } else {
            std::vector<Vec2> corners = piece.shape.corners;
            for (Vec2& corner : corners)
                corner = centre + topple_look::flipped(rotated(corner, direction(piece.angle)));
            list.polygon(corners, shade);
        }
    }
}

void draw_results(Context& context, const topple::LevelProgress& progress, Aabb row) {
    for (std::size_t i = 0; i < topple::medal_names.size(); ++i) {
        const auto medal = static_cast<topple::Medal>(i);
        topple_look::draw_medal(context, medal, cut_left(row, 18.0f).centre(), 19.0f, progress.has(medal));
    }
    if (progress.best == 0) return;
    context.text.line(grouped(progress.best), {row.max.x, row.centre().y},
                      {.size = 14,
                       .colour = theme::amber,
                       .align = draw::Align::right,
                       .weight = draw::Weight::bold,
                       .max_width = row.size().x - 2.0f});
}

void draw_level_card(Context& context, const LevelCard& card, const Aabb& box, float lit) {
    const topple::Level& level = card.level();
    const bool reached = card.progress.reached;
    draw_plate(context, box, !reached ? theme::muted : level.boss ? theme::red : accent, lit);
    Aabb picture = box.grown(-card_padding);
    Aabb foot = cut_bottom(picture, card_foot);
    reached ? topple_look::draw_thumbnail(context.list, level, picture)
            : draw_silhouette(context.list, level, picture);
    draw_tag(context, std::to_string(card.place + 1), picture.min + Vec2{4, 4}, draw::Align::left,
             reached ? theme::ink : theme::muted);
    if (level.boss)
        draw_tag(context, context.tr("topple.boss"), {picture.max.x - 4.0f, picture.min.y + 4.0f},
                 draw::Align::right, theme::red.lighter(0.3f));
    if (!reached) return context.icon("lock", foot.centre() + Vec2{0, 3}, 20.0f, theme::rule.lighter(0.2f));

    cut_left(foot, 2.0f);
    cut_right(foot, 2.0f);
    const Aabb title = cut_top(foot, 28.0f);
    context.text.line(
        context.tr(level.title), {title.min.x, title.centre().y + 1.0f},
        {.size = 17, .colour = theme::ink, .weight = draw::Weight::bold, .max_width = title.size().x});
    draw_results(context, card.progress, foot);
}

class LevelsPage final : public Screen {
public:
    void frame(Context& context) override {
        if (tiers_.empty() || seen_ != context.profile.progress()) list(context.profile.progress());
        const Aabb area = page(context, context.tr("topple.levels"), 1080);
        const float width = area.size().x;
        Grid grid(width, width < 480.0f || context.viewport.low() ? 112.0f : 140.0f);
        grid.cell_size.y = std::min(grid.cell_size.x, 150.0f) + card_foot;
        float height = 0.0f;
        for (const std::vector<LevelCard>& tier : tiers_)
            height += section_height + grid.height(static_cast<int>(tier.size()));

        const ScrollArea scroll(context, scroller_, area, height, {20, 20});
        Vec2 corner = scroll.origin();
        for (const std::vector<LevelCard>& tier : tiers_) {
            draw_tier_heading(context, tier, corner, width);
            corner.y += section_height;
            for (int i = 0; i < std::ssize(tier); ++i) tile(context, tier[i], grid.cell(i, corner), area);
            corner.y += grid.height(static_cast<int>(tier.size()));
        }
    }

private:
    void list(const io::Progress& progress) {
        seen_ = progress;
        tiers_.clear();
        const topple::Levels& levels = *topple::campaign().levels;
        for (int place = 0; place < std::ssize(levels); ++place) {
            if (place == 0 || levels[place].tier != levels[place - 1].tier) tiers_.emplace_back();
            tiers_.back().push_back({place, topple::progress_at(progress, place)});
        }
    }

    static void draw_tier_heading(Context& context, const std::vector<LevelCard>& tier, Vec2 corner,
                                  float width) {
        int medals = 0;
        for (const LevelCard& card : tier) medals += std::popcount(card.progress.medals);
        draw_section(context, corner, width, context.tr("topple.tier", tier.front().level().tier),
                     context.tr("topple.medal_count", medals, tier.size() * topple::medal_names.size()));
    }

    void tile(Context& context, const LevelCard& card, const Aabb& box, const Aabb& window) {
        const Catalogue& tr = context.tr;
        const topple::LevelProgress& progress = card.progress;
        const Tiles::State state = tiles_.add(
            context,
            {.id = std::to_string(card.place),
             .label = progress.reached ? tr(card.level().title) : tr("records.level", card.place + 1),
             .detail = progress.reached ? medals_text(tr, progress) : tr("topple.not_reached"),
             .value = progress.best > 0 ? grouped(progress.best) : "",
             .box = box});
        if (box.overlaps(window.grown(20.0f))) draw_level_card(context, card, box, state.lit);
        if (!state.chosen) return;
        if (!progress.reached) return context.toasts.tell(tr("topple.not_reached"));
        context.ask(PlayCampaign{card.place + 1});
    }

    io::Progress seen_;
    std::vector<std::vector<LevelCard>> tiers_;
    Scroller scroller_;
    Tiles tiles_{"0"};
};

}  // namespace

ScreenPtr levels_page() {
    return std::make_unique<LevelsPage>();
}

}  // namespace carom::ui::topple_menu
