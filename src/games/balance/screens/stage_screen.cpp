#include "games/balance/screens/stage_screen.hpp"

#include <algorithm>
#include <utility>

#include "games/balance/rules/pilot.hpp"
#include "games/balance/screens/choices.hpp"
#include "games/balance/screens/hud.hpp"
#include "games/balance/screens/requests.hpp"
#include "games/balance/screens/scene.hpp"
#include "shell/deletion.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

/// A stage some seconds in, when it has something to show.
balance::Game preview_of(const balance::Setup& setup) {
    balance::Game game(setup);
    balance::Pilot pilot(PilotKind::casual, 1);
    balance::Events events;
    const auto striking = [](const balance::Obstacle& obstacle) {
        return obstacle.cycle.phase == balance::Phase::warning && obstacle.cycle.progress() > 0.5f;
    };
    while (game.view().ticks < balance::ticks_in(4.6f) &&
           std::ranges::none_of(game.view().obstacles, striking)) {
        balance::Game before = game;
        for (int tick = 0; tick < 12; ++tick) game.step(pilot.steer(game.view()), events);
        if (game.outcome() != Outcome::playing) return before;
    }
    return game;
}

class StageScreen final : public Screen {
public:
    StageScreen(Context& context, std::vector<balance::NamedPack> packs) : packs_(std::move(packs)) {
        show_pack(0);
        // Start on the first stage that is still to be won, or else on Endless.
        const auto unwon =
            std::find_if(previews_.begin() + 1, previews_.end(), [&](const balance::Game& game) {
                const io::Record* record = context.profile.record(balance::course_of(game.setup()));
                return record == nullptr || !record->won;
            });
        const auto card = unwon == previews_.end() ? 0 : unwon - previews_.begin();
        menu_.focus(static_cast<int>(std::ssize(rows(context)) + card));
    }

    void frame(Context& context) override {
        if (std::exchange(deleted_, false)) {
            packs_.erase(packs_.begin() + static_cast<std::ptrdiff_t>(shown_));
            wanted_ = 0;
        }
        if (shown_ != wanted_) show_pack(wanted_);
        std::vector<MenuItem> items = rows(context);
        const int row_count = static_cast<int>(items.size());
        for (const balance::Game& preview : previews_) items.push_back(card(context, preview));
        const Aabb area = page(context, context.tr("balance.title"), 1080);
        menu_.frame(context, area, items,
                    {.row_columns = area.size().x > 700.0f ? std::min(row_count, 2) : 1,
                     .card_width = 160,
                     .card_height = 142,
                     .gap = 10});
    }

private:
    void show_pack(std::size_t index) {
        shown_ = index;
        const auto& pack = packs_.at(index).pack;
        previews_ = {preview_of({.pack = pack})};
        for (int stage = 0; stage < std::ssize(pack->stages); ++stage)
            previews_.push_back(
                preview_of({.pack = pack, .stage = stage, .seed = static_cast<std::uint64_t>(stage)}));
    }

    std::vector<MenuItem> rows(Context& context) {
        const balance::NamedPack& named = packs_.at(shown_);
        std::vector<MenuItem> items = choice_items(context, *named.pack);
        if (packs_.size() == 1) return items;
        const std::string& title = context.tr(named.pack->title);
        items.push_back(
            {.label = context.tr("balance.pack"),
             .value = title.empty() ? named.name : title,
             .icon = "folder",
             .accent = theme::amber,
             .step = [this](int way) { wanted_ = (shown_ + packs_.size() + way) % packs_.size(); }});
        if (named.stored_as.empty()) return items;
        items.push_back({.label = context.tr("levels.delete"),
                         .icon = "edit_delete",
                         .accent = theme::red,
                         .activate = [&] { deleted_ = delete_files(context, {named.stored_as}); }});
        return items;
    }

    static void draw_card_picture(Context& context, const balance::Game& preview, const Aabb& box) {
        const balance::Setup& setup = preview.setup();
        const io::Record* record = context.profile.record(balance::course_of(setup));
        const bool open = is_unlocked(context, setup);
        draw_thumbnail(context, {preview.view(), chosen_theme(context, *setup.pack), 1.0f, 0.3f, true}, box);
        if (!open) context.list.box(box, {.colour = theme::night.faded(0.5f), .corner = 7});
        if (!open) context.icon("lock", Vec2{box.max.x - 15.0f, box.min.y + 15.0f}, 16, theme::muted);

        draw::TextStyle style{
            .size = 18, .colour = open ? theme::ink : theme::muted, .weight = draw::Weight::bold};
        if (setup.stage) context.text.line(std::to_string(*setup.stage + 1), box.min + Vec2{8, 15}, style);
        if (!setup.stage) context.icon("endless", box.min + Vec2{19, 15}, 22, theme::ink);
        if (record == nullptr) return;
        style.align = draw::Align::right;
        style.colour = record->won ? theme::green : theme::amber;
        context.text.line(tenths_text(record->score),
                          {box.max.x - (record->won ? 28.0f : 8.0f), box.min.y + 15.0f}, style);
        if (record->won) context.icon("star", {box.max.x - 15.0f, box.min.y + 14.0f}, 16, theme::green);
    }

    MenuItem card(Context& context, const balance::Game& preview) {
        const balance::Setup& setup = preview.setup();
        const int level = setup.stage.value_or(-1) + 1;
        const bool open = is_unlocked(context, setup);
        return {.label = stage_title(context, setup),
                .accent = !open         ? theme::muted
                          : setup.stage ? theme::green
                                        : theme::amber,
                .activate =
                    [&, level, open] {
                        if (!open) return context.toasts.tell(context.tr("balance.locked", level - 1));
                        context.ask(PlayStage{packs_.at(shown_), {.level = level}});
                    },
                .picture = [&](const Aabb& box) { draw_card_picture(context, preview, box); }};
    }

    std::vector<balance::NamedPack> packs_;
    std::size_t shown_ = 0;
    std::size_t wanted_ = 0;  ///< Takes effect in the next frame, when no item refers to the old pack.
    bool deleted_ = false;    ///< Likewise, of the pack that is shown.
    std::vector<balance::Game> previews_;  ///< Endless, then each stage.
    Menu menu_;
};

}  // namespace

ScreenPtr stage_screen(Context& context, std::vector<balance::NamedPack> packs) {
    return std::make_unique<StageScreen>(context, std::move(packs));
}

}  // namespace carom::ui
