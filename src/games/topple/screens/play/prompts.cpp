#include "games/topple/screens/play/prompts.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "games/topple/screens/play/hud.hpp"
#include "ui/context.hpp"

namespace carom::ui::topple_look {
namespace {

std::string move_words(const Context& context) {
    switch (context.controls.last_device()) {
        case Device::mouse: return context.tr("topple_play.move_mouse");
        case Device::touch: return context.tr("topple_play.move_touch");
        case Device::pad: return context.tr("topple_play.move_pad");
        case Device::keys: break;
    }
    return context.tr("topple_play.move_keys", context.key_name(io::Binding::left),
                      context.key_name(io::Binding::right));
}

std::string launch_words(const Context& context) {
    switch (context.controls.last_device()) {
        case Device::mouse: return context.tr("topple_play.launch_mouse");
        case Device::touch: return context.tr("topple_play.launch_touch");
        case Device::pad: return context.tr("topple_play.launch_pad");
        case Device::keys: break;
    }
    return context.tr("topple_play.launch_keys", context.key_name(io::Binding::launch));
}

/// An arrow in the field whose tip nods toward `tip`, along `angle`.
void draw_pointer(Context& context, const Layout& layout, const topple::View& view, Vec2 tip, float angle) {
    const float nod =
        context.settings().reduced_motion ? 0 : std::sin(0.11f * static_cast<float>(view.ticks));
    draw::Layer layer(context.list);
    layer.use(layout.metres);
    const Pen pen = Pen(context.list).at(tip, angle).at({0.18f * nod - 0.2f, 0});
    for (const bool inner : {false, true}) {
        const float width = inner ? 0.22f : 0.38f;
        pen.path(std::array{Vec2{-0.45f, -0.42f}, Vec2{}, Vec2{-0.45f, 0.42f}}, width,
                 inner ? gold : outline);
        pen.line({-1, 0}, {}, width, inner ? gold : outline);
    }
}

/// Its lower edge is at `foot`.
void draw_title(Context& context, const Layout& layout, const topple::View& view, float foot) {
    const bool is_narrow = layout.field.size().x < 300;
    const float width = layout.field.size().x - (is_narrow ? 36.0f : 70.0f);
    // Beside a narrow field the hint has a panel of its own.
    const std::string hint = is_narrow && layout.has_sides ? "" : context.tr(view.level->hint);
    const draw::TextStyle small{.size = is_narrow ? 13.0f : 15.0f,
                                .colour = cream.faded(0.9f),
                                .align = draw::Align::centre,
                                .max_width = width};
    const draw::TextStyle large{.size = is_narrow ? 19.0f : 26.0f,
                                .colour = view.level->boss ? theme::red.lighter(0.35f) : gold,
                                .align = draw::Align::centre,
                                .weight = draw::Weight::bold,
                                .max_width = width};
    const std::string title =
        (view.level->boss ? context.tr("topple_play.boss") + " · " : "") + title_of(context, view);
    const float hint_height = hint.empty() ? 0 : context.text.paragraph_height(hint, small);
    const float used =
        std::min(std::max(context.text.width(title, large), context.text.width(hint, small)), width);
    const Vec2 half{used / 2 + (is_narrow ? 12.0f : 20.0f), (1.3f * large.size + hint_height) / 2 + 7};
    const Aabb box = Aabb::around({layout.field.centre().x, foot - half.y}, half);
    draw_glass(context.list, box);
    draw_words(context, title, {box.centre().x, box.min.y + 7 + 0.65f * large.size}, large);
    if (!hint.empty()) context.text.paragraph(hint, {box.centre().x, box.max.y - 7 - hint_height}, small);
}

}  // namespace

void Prompts::follow(const topple::View& view, const topple::Events& events) {
    metres_steered_ += std::abs(view.tray.x - view.tray.previous_x);
    ticks_waited_ = view.can_launch() ? ticks_waited_ + 1 : 0;
    if (!view.can_launch()) ++ticks_flown_;
    if (has_banked_) ++ticks_since_bank_;
    for (const topple::Event& event : events) {
        has_caught_ = has_caught_ || event.kind == topple::EventKind::caught;
        has_banked_ = has_banked_ || event.kind == topple::EventKind::banked;
        if (event.kind == topple::EventKind::picked || event.kind == topple::EventKind::level_began)
            ticks_flown_ = 0;
    }
}

std::string Prompts::teach(Context& context, const Layout& layout, const topple::View& view) const {
    const auto point_at_gems = [&] {
        for (std::size_t i = 0; i < view.pieces.size(); ++i) {
            const topple::Piece& piece = view.pieces[i];
            if (piece.material != topple::Material::core || piece.standing != topple::Standing::up) continue;
            const float reach = reach_of(view.level->pieces[i].shape);
            draw_pointer(context, layout, view, piece.position + Vec2{0, reach + 0.2f}, -pi / 2);
        }
    };
    if (view.can_launch()) {
        // Someone who only waits must still learn how to begin.
        if (metres_steered_ < 3 && ticks_flown_ == 0 && ticks_waited_ < topple::ticks_in(5)) {
            for (const float side : {-1.0f, 1.0f}) {
                const Vec2 tip{view.tray.x + side * (view.tray.width / 2 + 2), topple::tray_top - 0.2f};
                draw_pointer(context, layout, view, tip, side > 0 ? 0 : pi);
            }
            return move_words(context);
        }
        point_at_gems();
        return launch_words(context);
    }
    if (!view.tray.cargo.empty() && !has_banked_) return context.tr("topple_play.teach_bank");
    if (has_banked_ && ticks_since_bank_ < topple::ticks_in(2.5f))
        return context.tr("topple_play.teach_life");
    const auto debris = std::ranges::find_if(view.pieces, [](const topple::Piece& piece) {
        return piece.standing == topple::Standing::down && piece.position.y > topple::tray_top;
    });
    if (!has_caught_ && debris != view.pieces.end()) {
        draw_pointer(context, layout, view, debris->position + Vec2{0, 0.8f}, -pi / 2);
        return context.tr("topple_play.teach_catch");
    }
    if (ticks_flown_ > topple::ticks_in(4) || view.cores_up() == 0) return "";
    point_at_gems();
    return context.tr("topple_play.teach_gems");
}

void Prompts::draw(Context& context, const Layout& layout, const topple::View& view, Wanted wanted,
                   float seconds) {
    const bool is_playing = view.phase == topple::Phase::playing;
    const bool is_untouched = is_playing && view.can_launch() && ticks_flown_ == 0 && view.pieces_down() == 0;
    ease_toward(title_shown_, is_untouched ? 1 : 0, 8, seconds);
    const float prompt_y = layout.place_of({0, 4}).y - 15;
    if (title_shown_ > 0) {
        draw::Layer layer(context.list);
        layer.fade(title_shown_);
        draw_title(context, layout, view, std::max(prompt_y - 22, layout.field.min.y));
    }
    if (!wanted.prompts) return;

    std::string words;
    if (is_playing && wanted.teaches) {
        words = teach(context, layout, view);
    } else if (is_playing && ticks_waited_ > topple::ticks_in(view.stage == 0 ? 0.5f : 4.0f)) {
        words = launch_words(context);
    }
    ease_toward(words_shown_, words.empty() ? 0 : 1, 12, seconds);
    if (!words.empty()) words_ = std::move(words);
    if (words_shown_ == 0) return;
    const draw::TextStyle style{.size = layout.field.size().x < 300 ? 13.0f : 16.0f,
                                .colour = outline,
                                .align = draw::Align::centre,
                                .weight = draw::Weight::bold,
                                .max_width = layout.field.size().x - 10};
    const Vec2 centre{layout.field.centre().x, prompt_y};
    const Vec2 half{std::min(context.text.width(words_, style), style.max_width) / 2 + 13, 0.9f * style.size};
    draw::Layer layer(context.list);
    layer.fade(words_shown_);
    context.list.box(Aabb::around(centre, half).grown(1.5f), {.colour = outline, .corner = 20});
    context.list.box(Aabb::around(centre, half), {gold.lighter(0.45f), gold, 20});
    context.text.line(words_, centre, style);
}

}  // namespace carom::ui::topple_look
