#include "games/topple/screens/play/offer.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "games/topple/screens/play/hud.hpp"
#include "ui/context.hpp"
#include "ui/widgets.hpp"

namespace carom::ui::topple_look {
namespace {

constexpr float choice_seconds = 0.75f;
constexpr float card_gap = 10;

float seconds_in_phase(const topple::View& view) {
    return static_cast<float>(view.phase_ticks) * topple::tick_seconds;
}

/// A level's medals and bonus, in a box at least 100 high. They come one by one as `age` grows.
void draw_tally(Context& context, const topple::LevelResult& result, const Aabb& box, float age) {
    const Catalogue& tr = context.tr;
    const float scale = box.size().y / 100;
    const auto row = [&](float y) { return Vec2{box.centre().x, box.min.y + y * scale}; };
    const float pitch = std::min(box.size().x / 3, 112.0f);
    draw_shout(
        context, tr("topple_play.clear"), row(12),
        {.size = std::round(20 * scale), .colour = cream, .max_width = box.size().x - 30, .tracking = 0.05f});
    for (std::size_t i = 0; i < topple::medal_names.size(); ++i) {
        const auto medal = static_cast<topple::Medal>(i);
        const Vec2 shift{pitch * (static_cast<float>(i) - 1), 0};
        const float t = result.has(medal) ? 4 * (age - 0.15f - 0.18f * static_cast<float>(i)) : 0;
        const bool is_lit = t > 0;
        if (is_lit) context.list.circle(row(44) + shift, 4, {.colour = gold.faded(0.6f), .glow = 44 * scale});
        const float swell = is_lit && !context.settings().reduced_motion ? mix(1.7f, 1, ease_back(t)) : 1;
        draw_medal(context, medal, row(47) + shift, 38 * scale * swell, is_lit);
        draw_words(context, tr(fmt::format("topple_medal.{}", topple::medal_names.at(i))), row(74) + shift,
                   {.size = scale > 1.2f ? 14.0f : 12.0f,
                    .colour = is_lit ? cream : pale.faded(0.55f),
                    .align = draw::Align::centre,
                    .max_width = pitch - 6});
    }
    if (result.bonus == 0) return;
    draw_words(context, tr("topple_play.bonus", grouped(result.bonus)), row(91),
               {.size = scale > 1.2f ? 18.0f : 14.0f,
                .colour = gold.faded(std::clamp(5 * (age - 0.5f), 0.0f, 1.0f)),
                .align = draw::Align::centre});
}

void draw_card(Context& context, topple::Perk perk, const Aabb& box, float lit) {
    const Colour colour = colour_of(perk);
    const Colour stock = Colour::of(0x221e3a);
    draw::DrawList& list = context.list;
    if (lit > 0) list.box(box.grown(-4), {.colour = colour.faded(0.7f * lit), .corner = 16, .glow = 30});
    list.box(box.grown(2), {.colour = outline, .corner = 18});
    list.box(box, {stock.toward(colour, 0.3f + 0.15f * lit), stock.toward(colour, 0.04f + 0.08f * lit), 16});
    list.box(box, {colour.lighter(0.15f).toward(cream, lit), colour.darker(0.35f).toward(cream, lit), 16,
                   2 + lit});

    Aabb room = box.grown(-10);
    const bool is_upright = box.size().x < 1.9f * box.size().y;
    const Aabb art = is_upright ? cut_top(room, 0.44f * room.size().y)
                                : cut_left(room, std::min(room.size().y, 0.26f * room.size().x));
    const float size = std::min({art.size().x - 4, art.size().y - 8, 96.0f});
    list.circle(art.centre(), 2, {.colour = colour.faded(0.6f), .glow = 1.15f * size});
    draw_perk(context, perk, art.centre(), size * (1 + 0.06f * lit));

    cut_left(room, is_upright ? 0 : 10);
    const std::string help = context.tr(fmt::format("topple_perk_help.{}", name_of(perk)));
    const draw::Align align = is_upright ? draw::Align::centre : draw::Align::left;
    const float name_height = room.size().y < 76 ? 22 : 30;
    draw::TextStyle style{
        .size = 16, .colour = cream.faded(0.88f), .align = align, .max_width = room.size().x};
    while (style.size > 11 && context.text.paragraph_height(help, style) > room.size().y - name_height)
        style.size -= 1;
    const float spare = room.size().y - name_height - context.text.paragraph_height(help, style);
    const Vec2 top{is_upright ? room.centre().x : room.min.x, room.min.y + (is_upright ? 0 : spare / 2)};
    draw_words(context, context.tr(fmt::format("topple_perk.{}", name_of(perk))),
               top + Vec2{0, 0.45f * name_height},
               {.size = 0.5f * name_height + 6, .colour = cream, .align = align, .max_width = room.size().x});
    context.text.paragraph(help, top + Vec2{0, name_height}, style);
}

}  // namespace

void Offer::follow(const topple::View& view, const topple::Events& events) {
    if (view.phase == topple::Phase::choosing) cards_ = view.offer;
    for (const topple::Event& event : events) {
        if (event.kind != topple::EventKind::picked) continue;
        chosen_ = event.perk;
        seconds_since_choice_ = 0;
        armed_ = false;
    }
}

float Offer::cover(const topple::View& view) const {
    if (chosen_) return std::min(4 * (choice_seconds - seconds_since_choice_), 1.0f);
    // A rewind or a resumed run may stand still at the phase's first tick, and must show the cards then too.
    return view.phase == topple::Phase::choosing ? ease_out(0.2f + 4 * seconds_in_phase(view)) : 0;
}

/// The cards take presses only once they have been in sight, and the player has stopped pressing, for a
/// moment. So a press that was meant for a ball picks nothing.
void Offer::arm(const Context& context, float age, float seconds) {
    const Controls& controls = context.controls;
    const bool is_pressed =
        controls.pressed(Action::launch) || controls.pressed(Action::accept) || controls.pointer().pressed;
    seconds_since_press_ = is_pressed ? 0 : seconds_since_press_ + seconds;
    armed_ = armed_ || (age > 0.7f && seconds_since_press_ > 0.4f);
}

std::optional<std::size_t> Offer::draw_cards(Context& context, const Aabb& room, float age, bool can_pick,
                                             float seconds) {
    const bool calm = context.settings().reduced_motion;
    const bool in_row = !context.viewport.portrait();
    const auto count = static_cast<float>(cards_.size());
    const Vec2 step = in_row ? Vec2{room.size().x / topple::most_offered, 0}
                             : Vec2{0, room.size().y / topple::most_offered};
    const Vec2 size =
        in_row ? Vec2{step.x - 1.6f * card_gap, room.size().y} : Vec2{room.size().x, step.y - card_gap};
    std::optional<std::size_t> pressed;
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        const topple::Perk perk = cards_[i];
        const auto place = static_cast<float>(i);
        const Aabb box = Aabb::around(room.centre() + step * (place - (count - 1) / 2), size / 2);
        bool is_lit = chosen_ == perk;
        if (can_pick) {
            const Response response =
                context.gui.add({.id = fmt::format("perk{}", i),
                                 .label = context.tr(fmt::format("topple_perk.{}", name_of(perk))),
                                 .detail = context.tr(fmt::format("topple_perk_help.{}", name_of(perk))),
                                 .box = box,
                                 .autofocus = i == (cards_.size() - 1) / 2,
                                 .in_menu = true});
            const Device device = context.controls.last_device();
            is_lit = response.held || (device == Device::mouse ? response.hovered
                                                               : device != Device::touch && response.focused);
            if (response.focused && context.gui.focus_moved()) play_ui_sound(context, UiSound::move);
            if (response) pressed = i;
        }
        ease_toward(lit_.at(i), is_lit ? 1 : 0, 18, seconds);
        const float dealt = ease_out(3.2f * (age - 0.12f - 0.09f * place));
        const float dropped = chosen_ && chosen_ != perk ? ease_out(6 * seconds_since_choice_) : 0;
        draw::Layer layer(context.list);
        layer.fade(dealt * (1 - 0.85f * dropped));
        if (!calm) layer.shift({0, 40 * (1 - dealt) - (in_row ? 6 : 0) * lit_.at(i)});
        draw_card(context, perk, box, lit_.at(i));
    }
    return pressed;
}

std::optional<std::size_t> Offer::draw(Context& context, const Layout& layout, const topple::View& view,
                                       bool can_pick, float seconds) {
    if (view.outcome == Outcome::won && !view.results.empty()) {
        // The result's card is about to cover the middle of the screen.
        seconds_since_end_ += seconds;
        Aabb room = layout.has_sides ? layout.right : layout.field.grown(-10);
        const Aabb box = layout.has_sides ? cut_bottom(room, 124) : cut_top(room, 140);
        draw_glass(context.list, box);
        draw_tally(context, view.results.back(), box.grown(-8), seconds_since_end_);
    }
    seconds_since_choice_ += seconds;
    if (seconds_since_choice_ >= choice_seconds) chosen_.reset();
    if (view.phase == topple::Phase::choosing) cards_ = view.offer;
    const float shown = cover(view);
    if (shown <= 0 || view.results.empty()) return std::nullopt;

    const float age = chosen_ ? 10 : seconds_in_phase(view);
    if (!chosen_) arm(context, age, seconds);
    draw::Layer layer(context.list);
    layer.fade(shown);
    context.list.fill(context.viewport.whole, outline.faded(0.86f), outline.faded(0.7f));

    const bool portrait = context.viewport.portrait();
    Aabb room = centred(layout.safe.grown(-8), portrait ? Vec2{400, 660} : Vec2{720, 540});
    const bool is_roomy = room.size().y > (portrait ? 600.0f : 500.0f);
    if (is_roomy) draw_perk_rows(context, view, cut_bottom(room, 34), 30);
    cut_bottom(room, is_roomy ? 18 : 0);
    draw_tally(context, view.results.back(), cut_top(room, is_roomy ? 160 : 100), age);
    draw_words(context, context.tr(can_pick ? "topple_play.pick" : "topple_play.offer"),
               cut_top(room, is_roomy ? 60 : 30).centre() + Vec2{0, is_roomy ? 6.0f : 0.0f},
               {.size = is_roomy ? 20.0f : 16.0f, .colour = pale, .align = draw::Align::centre});
    return draw_cards(context, room, age, can_pick && armed_, seconds);
}

}  // namespace carom::ui::topple_look
