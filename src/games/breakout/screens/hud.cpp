#include "games/breakout/screens/hud.hpp"

#include "games/breakout/screens/look.hpp"
#include "ui/widgets.hpp"

namespace carom::ui {
namespace {

constexpr float bar_height = 62.0f;
constexpr float least_side_width = 118.0f;
constexpr float thumb_room = 72.0f;

/// Lives as little balls, or one and a number if they would not fit in `width`.
void draw_lives(Context& context, int lives, Vec2 anchor, float width, draw::Align align) {
    constexpr float pitch = 22.0f;
    const bool counted = static_cast<float>(lives) * pitch > width;
    const float used = counted ? 2.4f * pitch : static_cast<float>(lives) * pitch;
    const float left = anchor.x - used * static_cast<float>(align) * 0.5f;
    for (int i = 0; i < (counted ? 1 : lives); ++i) {
        context.icon("life", {left + pitch * (static_cast<float>(i) + 0.5f), anchor.y}, 20.0f, theme::red);
    }
    if (counted)
        context.text.line(fmt::format("×{}", lives), {left + pitch + 2.0f, anchor.y},
                          {.size = 20, .colour = theme::ink, .weight = draw::Weight::bold});
}

/// The running powers, each with its name and a bar of the time left, in lines across `area`.
void draw_powers(Context& context, const breakout::View& view, Aabb area, float width) {
    constexpr float height = 36.0f;
    Aabb line = cut_top(area, height);
    for (const breakout::RunningPower& running : view.powers) {
        if (line.size().x < width - 1.0f) line = cut_top(area, height);
        if (line.size().y < height - 1.0f) return;
        Aabb cell = cut_left(line, width);
        draw_drop(context, running.power, cut_left(cell, 30.0f).centre(), 9.0f);
        cell = {cell.min + Vec2{5, 0}, cell.max - Vec2{8, 0}};
        const float middle = cell.centre().y;
        const int seconds_left =
            (running.ticks_left + breakout::ticks_per_second - 1) / breakout::ticks_per_second;
        context.text.line(context.tr(fmt::format("power.{}", breakout::name_of(running.power))),
                          {cell.min.x, middle - 5.0f},
                          {.size = 15,
                           .colour = theme::ink,
                           .weight = draw::Weight::bold,
                           .max_width = cell.size().x - 18.0f});
        context.text.line(std::to_string(seconds_left), {cell.max.x, middle - 5.0f},
                          {.size = 14, .colour = theme::muted, .align = draw::Align::right});
        const float share =
            std::min(1.0f, static_cast<float>(running.ticks_left) / static_cast<float>(running.ticks_total));
        const Vec2 start{cell.min.x + 2.0f, middle + 9.0f};
        const Vec2 end{cell.max.x - 2.0f, start.y};
        context.list.line(start, end, 3.5f, {theme::rule});
        context.list.line(start, mix(start, end, share), 3.5f, {power_colour(running.power)});
    }
}

std::string launch_hint(const Context& context) {
    switch (context.controls.last_device()) {
        case Device::touch: return context.tr("breakout.launch_touch");
        case Device::pad: return context.tr("breakout.launch_pad");
        default: return context.tr("breakout.launch_keys", context.key_name(io::Binding::launch));
    }
}

}  // namespace

std::string level_text(const breakout::View& view) {
    return fmt::format("{}/{}", view.counted_level(), view.first_number + view.level_count - 1);
}

draw::Space BreakoutHud::arrange(const Context& context, Vec2 field) {
    const Viewport& viewport = context.viewport;
    safe_ = viewport.safe;
    const auto fit = [&](const Aabb& room) {
        return draw::Space::fitting({{}, field}, viewport.space.to_pixels(room));
    };
    const Aabb room = safe_.grown(viewport.portrait() ? -7.0f : viewport.low() ? -9.0f : -16.0f);
    const draw::Space beside =
        fit({room.min + Vec2{least_side_width, 0}, room.max - Vec2{least_side_width, 0}});
    Aabb below_bar{{room.min.x, safe_.min.y + bar_height + 4.0f}, room.max};
    // An upright phone keeps room for a thumb under the paddle, even at the field's cost.
    if (viewport.portrait() && context.host.touch_first())
        cut_bottom(below_bar, std::min(thumb_room, 0.11f * room.size().y));
    draw::Space space = fit(below_bar);
    shape_ = Shape::bar;

    // Upright, the field sits high, and the room under it is for the finger that steers.
    const float spare = room.size().y - field.y * space.scale / viewport.space.scale;
    if (beside.scale >= space.scale) {
        shape_ = Shape::sides;
        space = beside;
    } else if (spare > 2.0f * bar_height + 90.0f + thumb_room) {
        shape_ = Shape::tall;
        space.origin.y = std::round((safe_.min.y + std::max(2.0f * bar_height + 12.0f, spare * 0.33f)) *
                                    viewport.space.scale);
    } else if (viewport.portrait() && context.host.touch_first()) {
        space.origin.y = std::round(below_bar.min.y * viewport.space.scale);
    }
    field_ = viewport.space.from_pixels(space.to_pixels(Aabb{{}, field}));
    return space;
}

void BreakoutHud::draw_combo(Context& context, const breakout::View& view, Vec2 anchor,
                             draw::TextStyle style) const {
    const float heat = std::min(1.0f, static_cast<float>(view.combo) / 10.0f);
    style.colour =
        view.combo > 1 ? theme::amber.toward(theme::red, heat).lighter(0.2f) : theme::muted.darker(0.35f);
    style.glow = view.combo > 1 ? 0.6f : 0.0f;
    style.zoom = context.settings().reduced_motion ? 1.0f : 1.0f + 0.3f * combo_pop_;
    draw_stat(context, context.tr("breakout.combo"), fmt::format("×{}", view.combo), anchor, style);
}

void BreakoutHud::draw_sides(Context& context, const breakout::View& view, std::int64_t best) const {
    const float width = std::min(190.0f, field_.min.x - safe_.min.x - 28.0f);
    const float size = width > 120.0f ? 34.0f : 26.0f;
    const float pitch = size * 2.25f;
    draw::TextStyle style{
        .size = size, .colour = theme::ink, .align = draw::Align::right, .max_width = width};
    Vec2 anchor{field_.min.x - 18.0f, field_.min.y + size};
    draw_stat(context, context.tr("game.score"), grouped(std::llround(shown_score_)), anchor, style);
    draw_combo(context, view, anchor + Vec2{0, pitch}, style);
    style.colour = theme::muted;
    draw_stat(context, context.tr("game.best"), grouped(best), anchor + Vec2{0, 2 * pitch}, style);

    style = {.size = size, .colour = theme::ink, .max_width = width};
    const bool under_button = field_.max.x + 18.0f + 80.0f > safe_.max.x - 56.0f;
    anchor = {field_.max.x + 18.0f, std::max(anchor.y, under_button ? safe_.min.y + 56.0f + size : 0.0f)};
    draw_stat(context, context.tr("breakout.level"), level_text(view), anchor, style);
    draw_stat(context, context.tr("breakout.lives"), "", anchor + Vec2{0, pitch}, style);
    draw_lives(context, view.lives, anchor + Vec2{-2.0f, pitch + size * 0.28f}, width, draw::Align::left);
    draw_powers(context, view, {anchor + Vec2{-3.0f, 1.55f * pitch}, {anchor.x + width + 8.0f, field_.max.y}},
                width + 11.0f);
}

void BreakoutHud::draw_bar(Context& context, const breakout::View& view) const {
    const bool tall = shape_ == Shape::tall;
    Aabb bar{{field_.min.x + 6.0f, field_.min.y - bar_height - 4.0f},
             {field_.max.x - 6.0f, field_.min.y - 4.0f}};
    if (!tall) bar.max.x = std::min(bar.max.x, safe_.max.x - 60.0f);
    const float column = bar.size().x / (tall ? 3.0f : 4.0f);
    draw::TextStyle style{
        .size = 25, .colour = theme::ink, .align = draw::Align::centre, .max_width = column - 6.0f};

    draw::TextStyle score = style;
    if (tall)
        score = {.size = 44,
                 .colour = theme::ink,
                 .align = draw::Align::centre,
                 .max_width = bar.size().x - 130.0f};
    const Vec2 score_anchor = tall ? Vec2{bar.centre().x, std::max(safe_.min.y + 40.0f, bar.min.y - 48.0f)}
                                   : cut_left(bar, column).centre();
    draw_stat(context, context.tr("game.score"), grouped(std::llround(shown_score_)), score_anchor, score);
    draw_stat(context, context.tr("breakout.level"), level_text(view), cut_left(bar, column).centre(), style);
    draw_combo(context, view, cut_left(bar, column).centre(), style);
    draw_stat(context, context.tr("breakout.lives"), "", bar.centre(), style);
    draw_lives(context, view.lives, bar.centre() + Vec2{0, 9}, column, draw::Align::centre);

    const float top = tall ? field_.max.y + 12.0f : field_.min.y + 2.0f;
    const Aabb powers{{field_.min.x + 4.0f, top}, {field_.max.x, top + (tall ? 110.0f : 38.0f)}};
    draw_powers(context, view, powers,
                powers.size().x / std::max(1.0f, std::floor(powers.size().x / 120.0f)));
}

void BreakoutHud::draw(Context& context, const breakout::View& view, std::int64_t best, float seconds) {
    const auto score = static_cast<double>(view.score);
    // The number counts up to a new score, but is exact while time stands still or has gone back.
    const bool counts_up = seconds > 0.0f && score > shown_score_;
    shown_score_ = counts_up ? score - (score - shown_score_) * std::exp(-14.0 * seconds) : score;
    combo_pop_ = view.combo > last_combo_ ? 1.0f : std::max(0.0f, combo_pop_ - seconds * 6.0f);
    last_combo_ = view.combo;
    // Losing sight of the bricks costs nothing, but of the paddle and what comes at it, a life.
    context.toasts.keep_clear(field_, 0.1f);
    context.toasts.keep_clear({{field_.min.x, mix(field_.min.y, field_.max.y, 0.4f)}, field_.max});
    if (shape_ == Shape::sides) return draw_sides(context, view, best);
    draw_bar(context, view);
}

void BreakoutHud::draw_practice_badge(Context& context) const {
    // Under the best score, beside the score, or else in the field's lower corner, which is all that is free.
    const bool beside = shape_ == Shape::sides;
    const bool tall = shape_ == Shape::tall;
    const Vec2 anchor = beside ? Vec2{field_.min.x - 18.0f,
                                      field_.min.y + (field_.min.x - safe_.min.x > 148.0f ? 240.0f : 186.0f)}
                        : tall ? Vec2{safe_.min.x + 14.0f, safe_.min.y + 30.0f}
                               : Vec2{field_.max.x - 10.0f, field_.max.y - 12.0f};
    context.text.line(context.tr("game.practice"), anchor,
                      {.size = 14,
                       .colour = theme::amber,
                       .align = tall ? draw::Align::left : draw::Align::right,
                       .weight = draw::Weight::bold,
                       .tracking = 0.12f});
}

void BreakoutHud::draw_thumb_rest(Context& context) const {
    const bool tall = shape_ == Shape::tall;
    const Aabb room{{safe_.min.x + 14.0f, field_.max.y + (tall ? 92.0f : 12.0f)},
                    safe_.max - Vec2{14, tall ? 72.0f : 12.0f}};
    if (room.size().y < 48.0f) return;
    context.list.box(room, {.colour = theme::panel.faded(0.55f), .corner = 22});
    context.icon("wide", room.centre(), 44.0f, theme::rule.lighter(0.12f));
}

Aabb BreakoutHud::skip_button() const {
    if (shape_ == Shape::tall) return Aabb::around({safe_.centre().x, safe_.max.y - 40.0f}, {90, 22});
    if (shape_ == Shape::bar)
        return {{field_.min.x + 8.0f, field_.min.y + 44.0f}, {field_.min.x + 168.0f, field_.min.y + 88.0f}};
    return {{std::max(safe_.min.x + 8.0f, field_.min.x - 176.0f), field_.max.y - 44.0f},
            {field_.min.x - 16.0f, field_.max.y}};
}

void BreakoutHud::draw_prompts(Context& context, const breakout::View& view, float level_seconds,
                               bool for_two) const {
    const Catalogue& tr = context.tr;
    const float size = std::min(48.0f, field_.size().x * 0.085f);
    draw::TextStyle style{.size = size,
                          .colour = theme::ink,
                          .align = draw::Align::centre,
                          .weight = draw::Weight::bold,
                          .max_width = field_.size().x - 20.0f,
                          .tracking = 0.05f,
                          .glow = 0.5f};
    const Vec2 anchor{field_.centre().x, mix(field_.min.y, field_.max.y, 0.68f)};
    const bool waiting = view.phase == breakout::Phase::playing && !view.balls.empty() &&
                         std::ranges::all_of(view.balls, [](const breakout::Ball& ball) {
                             return ball.waiting && !ball.stuck;
                         });
    if (view.phase == breakout::Phase::interlude) {
        style.colour = theme::green.lighter(0.2f);
        context.text.line(tr(view.bricks_left == 0 ? "breakout.cleared" : "breakout.skipped"),
                          field_.centre(), style);
    } else if (waiting && !for_two) {
        const std::string& title = tr(view.level_title);
        style.colour = theme::ink.faded(ease_out(level_seconds * 2.0f));
        if (view.bricks_left == view.bricks_total) {
            context.text.line(title.empty() ? tr("breakout.level_number", view.counted_level()) : title,
                              anchor, style);
        }
        const float pulse =
            context.settings().reduced_motion ? 1.0f : 0.8f + 0.2f * std::sin(level_seconds * 4.0f);
        context.text.line(launch_hint(context), anchor + Vec2{0.0f, size * 0.5f + 18.0f},
                          {.size = std::max(16.0f, size * 0.42f),
                           .colour = theme::muted.lighter(0.3f).faded(pulse),
                           .align = draw::Align::centre,
                           .max_width = style.max_width});
    }
    if (shape_ != Shape::sides && !for_two && context.controls.last_device() == Device::touch)
        draw_thumb_rest(context);
}

bool BreakoutHud::offer_skip(Context& context, const breakout::View& view, bool for_two) const {
    if (!view.can_skip() || view.phase != breakout::Phase::playing) return false;
    const Device device = context.controls.last_device();
    const std::string key = device == Device::pad ? "X" : context.key_name(io::Binding::skip);
    const std::string label = context.tr("breakout.skip");
    return button(context, skip_button(),
                  {.label = label,
                   .accent = theme::amber,
                   .look = Button::Look::outlined,
                   .text = device == Device::touch || for_two ? label : context.tr("breakout.skip_key", key),
                   .action = Action::skip,
                   .focusable = false})
        .activated;
}

}  // namespace carom::ui
