#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "games/topple/format/launch.hpp"
#include "games/topple/format/unlocks.hpp"
#include "games/topple/screens/editor/routes.hpp"
#include "games/topple/screens/menu/look.hpp"
#include "games/topple/screens/menu/pages.hpp"
#include "games/topple/screens/menu/requests.hpp"
#include "games/topple/screens/menu/unlock_picture.hpp"
#include "games/topple/screens/picture.hpp"
#include "replay/daily.hpp"
#include "shell/requests.hpp"
#include "ui/menu_item.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::topple_menu {
namespace {

constexpr float play_bar_height = 76.0f;

class HomePage final : public Screen {
public:
    explicit HomePage(Context& context)
        : run_(topple::course_of(topple::setup_for(topple::campaign().levels, std::nullopt, 1))),
          pick_(context.host.fresh_seed()) {}

    void frame(Context& context) override {
        if (!standing_ || standing_->progress != context.profile.progress())
            look_up(context.profile.progress());
        const std::vector<MenuItem> rows = items(context);
        const auto count = static_cast<float>(rows.size());
        Aabb area = page(context, context.tr("topple.title"), 980);
        const float spacing = area.size().y < 460.0f ? 6.0f : gap;
        Aabb list;
        if (context.viewport.portrait()) {
            list = cut_bottom(area, count * (std::clamp(0.1f * area.size().y, 48.0f, 66.0f) + spacing));
            cut_top(list, spacing);
        } else {
            area = cut_top(area, 500.0f);
            list = cut_right(area, std::min(380.0f, 0.45f * area.size().x));
            cut_right(area, spacing);
        }
        // The next perk stands under the list where that has height to spare, and else under Play.
        Aabb& above = list.size().y > count * 90.0f ? list : area;
        const bool proposes = standing_->next && above.size().y > 160.0f;
        const Aabb strip = cut_bottom(above, proposes ? strip_height : 0.0f);
        cut_bottom(above, proposes ? spacing : 0.0f);

        play_tile(context, area);
        if (proposes) draw_next_unlock(context, *standing_->next, standing_->totals, strip);
        const float height = std::max((list.size().y + spacing) / count - spacing, theme::target);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Vec2 corner = list.min + Vec2{0.0f, static_cast<float>(i) * (height + spacing)};
            row_tile(context, rows[i], std::to_string(i), {corner, corner + Vec2{list.size().x, height}});
        }
    }

private:
    /// What follows from the player's progress.
    struct Standing {
        io::Progress progress;
        topple::Totals totals;
        int perks = 0;
        std::optional<topple::Unlock> next;
        int shown_level = 0;
    };

    void look_up(const io::Progress& progress) {
        std::vector<int> reached;
        for (int place = 0; place < std::ssize(topple::campaign().ids); ++place) {
            if (topple::progress_at(progress, place).reached) reached.push_back(place);
        }
        standing_ =
            Standing{progress, topple::totals_of(progress), std::popcount(topple::open_perks(progress)),
                     topple::next_unlock(progress), reached[pick_ % reached.size()]};
    }

    std::vector<MenuItem> items(Context& context) const {
        const Catalogue& tr = context.tr;
        io::Course daily = run_;
        daily.difficulty = replay::daily_difficulty(context.host.now());
        const io::Record* today = context.profile.record(daily);
        const std::size_t levels = topple::campaign().ids.size();
        return {{.label = tr("topple.daily"),
                 .detail = tr("topple.daily_note"),
                 .value = today != nullptr ? grouped(today->score) : "",
                 .icon = "calendar",
                 .accent = theme::red,
                 .activate = [&] { context.ask(PlayDaily{"topple"}); }},
                {.label = tr("topple.levels"),
                 .detail =
                     tr("topple.medal_count", standing_->totals.medals, levels * topple::medal_names.size()),
                 .value = fmt::format("{}/{}", standing_->totals.reached, levels),
                 .icon = "topple_levels",
                 .accent = theme::blue,
                 .activate = [&] { context.ask(ShowCampaignLevels{}); }},
                {.label = tr("topple.perks"),
                 .detail = tr("topple.perks_note"),
                 .value = fmt::format("{}/{}", standing_->perks, topple::perk_count),
                 .icon = "topple_perks",
                 .accent = theme::violet,
                 .activate = [&] { context.ask(ShowPerks{}); }},
                {.label = tr("topple_editor.own_levels"),
                 .detail = tr("topple.own_levels_note"),
                 .icon = "edit_paint",
                 .accent = theme::green,
                 .activate = [&] { context.ask(ShowOwnLevels{}); }}};
    }

    void row_tile(Context& context, const MenuItem& item, const std::string& id, const Aabb& box) {
        const Tiles::State state = tiles_.add(
            context, {.id = id, .label = item.label, .detail = item.detail, .value = item.value, .box = box});
        draw_item(context, item, box, state.lit);
        if (state.chosen) item.activate();
    }

    void play_tile(Context& context, const Aabb& box) {
        const Catalogue& tr = context.tr;
        const io::Record* best = context.profile.record(run_);
        const Tiles::State state = tiles_.add(context, {.id = "play",
                                                        .label = tr("topple.play"),
                                                        .detail = tr("topple.play_note"),
                                                        .value = best != nullptr ? grouped(best->score) : "",
                                                        .box = box});
        if (state.chosen) context.ask(PlayCampaign{});
        draw_plate(context, box, accent, state.lit);
        Aabb room = box.grown(-8.0f);
        Aabb bar = cut_bottom(room, room.size().y < 3.0f * play_bar_height ? 56.0f : play_bar_height);
        if (room.size().y > 30.0f)
            topple_look::draw_thumbnail(context.list, topple::campaign().levels->at(standing_->shown_level),
                                        room);
        cut_top(bar, 6.0f);
        draw_play_bar(context, bar, best, state.lit);
    }

    static void draw_play_bar(Context& context, Aabb bar, const io::Record* best, float lit) {
        const float radius = std::min(0.5f * bar.size().y - 2.0f, 28.0f);
        const Vec2 centre = cut_left(bar, 2.0f * radius + 20.0f).centre() - Vec2{3, 0};
        context.list.circle(centre, radius, {.colour = accent.faded(0.2f + 0.3f * lit), .glow = 14});
        context.list.circle(centre, radius,
                            {.colour = accent.lighter(0.15f + 0.15f * lit), .bottom = accent});
        context.icon("play", centre, radius * 1.1f, theme::night);
        cut_right(bar, 8.0f);
        if (best != nullptr) {
            const Aabb place = cut_right(bar, std::min(110.0f, 0.42f * bar.size().x));
            draw_stat(context, context.tr("game.best"), grouped(best->score), {place.max.x, place.centre().y},
                      {.size = 24,
                       .colour = theme::amber,
                       .align = draw::Align::right,
                       .max_width = place.size().x});
        }
        const float size = 1.2f * radius;
        context.text.line(
            context.tr("topple.play"), {bar.min.x, centre.y - 10.0f},
            {.size = size, .colour = theme::ink, .weight = draw::Weight::bold, .max_width = bar.size().x});
        context.text.line(context.tr("topple.play_note"), {bar.min.x, centre.y + 0.5f * size + 1.0f},
                          {.size = 16, .colour = theme::muted, .max_width = bar.size().x});
    }

    io::Course run_;
    std::uint64_t pick_;  ///< Of the reached level that the Play button shows.
    std::optional<Standing> standing_;
    Tiles tiles_{"play"};
};

}  // namespace

ScreenPtr home_page(Context& context) {
    return std::make_unique<HomePage>(context);
}

}  // namespace carom::ui::topple_menu
