#include "games/breakout/screens/editor/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "games/breakout/screens/look.hpp"

namespace carom::ui::editor {
namespace {

constexpr float most_zoom = 5.0f;

void draw_lattice(draw::DrawList& list, const breakout::Grid& grid, const Patch& bounds, bool symmetric) {
    const Aabb box = bounds.box(grid);
    const Vec2 corner = box.min - grid.gap * 0.5f;
    const Colour colour = theme::blue.faded(0.16f);
    list.fill(box, theme::panel.faded(0.55f));
    for (int column = 0; column <= bounds.size().column; ++column) {
        const float x = corner.x + grid.pitch().x * static_cast<float>(column);
        list.fill({{x, box.min.y}, {x, box.max.y}}, colour);
    }
    for (int row = 0; row <= bounds.size().row; ++row) {
        const float y = corner.y + grid.pitch().y * static_cast<float>(row);
        list.fill({{box.min.x, y}, {box.max.x, y}}, colour);
    }
    list.dashed_line({box.centre().x, box.min.y}, {box.centre().x, box.max.y}, symmetric ? 2.0f : 1.0f, 5, 0,
                     {symmetric ? theme::amber : theme::blue.faded(0.4f)});
}

void draw_contents(Context& context, const Level& level, const Rules& rules) {
    const float radius = std::min({level.grid.brick.x * 0.36f, level.grid.brick.y * 0.36f, 9.0f});
    for (const breakout::BrickDef& brick : level.bricks)
        draw_brick_style(context, brick.style, brick.box, rules.bricks.corner_radius);
    for (const breakout::BrickDef& brick : level.bricks) {
        // To one side, so that the brick's own emblem shows.
        const Vec2 place{std::max(brick.box.centre().x, brick.box.max.x - 1.3f * radius),
                         brick.box.centre().y};
        if (brick.bonus) draw_drop(context, *brick.bonus, place, radius);
    }
    for (const breakout::LooseBonus& loose : level.loose_bonuses)
        draw_drop(context, loose.power, loose.position, radius);
    const Vec2 seat{0.5f * rules.field.x, rules.paddle.top};
    const Vec2 half = rules.paddle.size * 0.5f;
    context.list.box(Aabb::around(seat + Vec2{0, half.y}, half),
                     {.colour = neon(rules.paddle.colour), .corner = half.y});
    context.list.circle(seat - Vec2{0, rules.ball.radius}, rules.ball.radius, {neon(rules.ball.colour)});
}

/// A cross on each brick out of reach, and a single stroke on each bonus that cannot drop.
void draw_faults(draw::DrawList& list, const Level& level, const breakout::LevelAnalysis& analysis) {
    const auto strike = [&](const Aabb& bounds, Colour colour, bool cross) {
        const Aabb box = bounds.grown(-std::min(2.0f, 0.1f * bounds.size().y));
        list.box(bounds, {.colour = theme::night.faded(cross ? 0.55f : 0.2f), .corner = 2});
        list.box(bounds, {.colour = colour, .corner = 2, .outline = 1.8f});
        list.line({box.min.x, box.max.y}, {box.max.x, box.min.y}, 1.8f, {colour});
        if (cross) list.line(box.min, box.max, 1.8f, {colour});
    };
    for (const int id : analysis.sealed_bonuses) strike(level.bricks[id].box, theme::amber, false);
    for (const int id : analysis.idle_loose_bonuses)
        strike(level.grid.box_of(level.grid.cell_at(level.loose_bonuses[id].position)), theme::amber, false);
    for (const int id : analysis.unreachable_bricks)
        strike(level.bricks[id].box, theme::red.lighter(0.25f), true);
}

/// Each square's heat averaged with its neighbours', which hides the tracks of single flights.
std::vector<float> blurred(const std::vector<int>& heat) {
    constexpr int side = Playtest::heat_side;
    std::vector<float> soft(heat.size());
    for (int i = 0; i < side * side; ++i) {
        for (int near = 0; near < 9; ++near) {
            const int row = std::clamp(i / side + near / 3 - 1, 0, side - 1);
            const int column = std::clamp(i % side + near % 3 - 1, 0, side - 1);
            soft[i] += static_cast<float>(heat[row * side + column]) / 9.0f;
        }
    }
    return soft;
}

Colour heat_colour(float share) {
    const std::array stops{theme::night, Colour::of(0x1d2160), Colour::of(rgb::purple), theme::red,
                           theme::amber.lighter(0.25f)};
    const float place = std::min(share, 0.999f) * static_cast<float>(stops.size() - 1);
    const auto stop = static_cast<std::size_t>(place);
    return stops.at(stop).toward(stops.at(stop + 1), place - static_cast<float>(stop));
}

void draw_heat(draw::DrawList& list, const Playtest& playtest, Vec2 field) {
    constexpr int side = Playtest::heat_side;
    const std::vector<float> heat = blurred(playtest.heat());
    // The few hottest squares, where the ball is served or trapped, would leave all others cold.
    std::vector<float> ranked = heat;
    std::ranges::sort(ranked);
    const float hot = std::max(1.0f, ranked[ranked.size() * 199 / 200]);
    const auto corner = [&](int column, int row) {
        return Vec2{field.x * static_cast<float>(column), field.y * static_cast<float>(row)} / side;
    };
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            list.fill({corner(column, row), corner(column + 1, row + 1)},
                      heat_colour(heat[row * side + column] / hot));
    }
}

}  // namespace

void draw_brick_style(Context& context, const breakout::BrickStyle& style, const Aabb& box, float corner) {
    {
        draw::Layer layer(context.list);
        layer.fade(style.kind == breakout::BrickKind::invisible ? 0.25f : 1.0f);
        draw_brick(context, {box, style.kind, style.colour, style.hits, style.hits, corner});
    }
    const float size = std::min(box.size().y * 0.78f, 17.0f);
    if (style.hits < 2 || size * context.list.space().scale < 7.0f) return;
    const bool has_emblem =
        style.kind >= breakout::BrickKind::explosive && style.kind != breakout::BrickKind::invisible;
    context.text.line(
        std::to_string(style.hits), {has_emblem ? box.min.x + 0.45f * size : box.centre().x, box.centre().y},
        {.size = size, .colour = theme::ink, .align = draw::Align::centre, .weight = draw::Weight::bold});
}

void Canvas::frame_field(const Aabb& pixels, Vec2 field) {
    space_.scale = std::max(1e-3f, draw::Space::fitting({{}, field}, pixels).scale * zoom_);
    const Vec2 seen = pixels.size() * (0.5f / space_.scale);
    for (float Vec2::* const axis : {&Vec2::x, &Vec2::y}) {
        const float margin = std::min(seen.*axis, 0.5f * field.*axis);
        looking_at_.*axis = std::clamp(looking_at_.*axis, margin, field.*axis - margin);
    }
    space_.origin = pixels.centre() - looking_at_ * space_.scale;
}

void Canvas::move_view(Vec2 from, Vec2 to, float factor) {
    const Vec2 middle = space_.to_pixels(looking_at_);
    const Vec2 held = space_.from_pixels(from);
    const float zoom = std::clamp(zoom_ * factor, 1.0f, most_zoom);
    space_.scale *= zoom / std::exchange(zoom_, zoom);
    space_.origin = to - held * space_.scale;
    looking_at_ = space_.from_pixels(middle);
}

void Canvas::let_go(Workbench& bench) {
    bench.release();
    holder_ = Holder::none;
    fingers_.clear();
}

void Canvas::follow_finger(const PointerEvent& event, const Aabb& pixels, Workbench& bench) {
    using enum PointerEvent::Kind;
    if (event.kind == down && pixels.contains(event.position)) fingers_[event.finger] = event.position;
    const auto finger = fingers_.find(event.finger);
    if (finger == fingers_.end()) return;
    if (fingers_.size() > 1) {
        // The first finger of a pinch has begun a stroke that nobody meant.
        bench.cancel();
        holder_ = Holder::none;
        const Vec2 other = (finger == fingers_.begin() ? std::next(finger) : fingers_.begin())->second;
        move_view(
            (other + finger->second) * 0.5f, (other + event.position) * 0.5f,
            std::max(1.0f, length(event.position - other)) / std::max(1.0f, length(finger->second - other)));
    } else {
        follow_pointer(event, pixels, bench);
    }
    finger->second = event.position;
    if (event.kind == up) fingers_.erase(finger);
}

void Canvas::follow_pointer(const PointerEvent& event, const Aabb& pixels, Workbench& bench) {
    using enum PointerEvent::Kind;
    if (holder_ == Holder::keys) return;
    constexpr std::array holders{Holder::primary, Holder::secondary, Holder::pan};
    const Holder button = holders.at(static_cast<std::size_t>(event.button));
    const Cell cell = bench.shown().grid.cell_at(space_.from_pixels(event.position));
    const bool inside = pixels.contains(event.position);
    const bool on_cell = inside && bench.bounds().contains(cell);
    cursor_shown_ = on_cell && !event.touch;
    if (on_cell) cursor_ = cell;

    if (event.kind == down && holder_ == Holder::none) {
        // A selection may start outside the cells, so as to take in those at the edge.
        const bool draws = button != Holder::pan && (on_cell || (inside && bench.tool() == Tool::select));
        if (draws || (inside && button == Holder::pan)) holder_ = button;
        if (draws) bench.press(cell, button == Holder::secondary);
    } else if (event.kind == move && holder_ == Holder::pan) {
        move_view(event.position - event.moved, event.position, 1.0f);
    } else if (holder_ != Holder::none) {
        bench.drag(cell);
        if (event.kind == up && button == holder_) {
            bench.release();
            holder_ = Holder::none;
        }
    }
}

void Canvas::follow_keys(const Controls& controls, Workbench& bench) {
    const Cell step{controls.way(Action::left, Action::right), controls.way(Action::up, Action::down)};
    const bool pressed = controls.pressed(Action::accept) && holder_ == Holder::none;
    cursor_ = bench.bounds().nearest({cursor_.column + step.column, cursor_.row + step.row});
    if (step != Cell{} || pressed) {
        cursor_shown_ = true;
        looking_at_ = bench.shown().grid.box_of(cursor_).centre();
    }
    if (pressed) {
        holder_ = Holder::keys;
        bench.press(cursor_);
    }
    if (holder_ != Holder::keys) return;
    bench.drag(cursor_);
    if (!controls.holds_accept()) let_go(bench);
}

void Canvas::follow(Context& context, const Aabb& area, Workbench& bench) {
    const Controls& controls = context.controls;
    const Aabb pixels = context.viewport.space.to_pixels(area);
    frame_field(pixels, bench.rules().field);
    if (controls.interrupted()) let_go(bench);
    for (const DeviceEvent& event : controls.events()) {
        const auto* pointer = std::get_if<PointerEvent>(&event);
        if (pointer == nullptr) continue;
        pointer->touch ? follow_finger(*pointer, pixels, bench) : follow_pointer(*pointer, pixels, bench);
    }
    const Pointer& pointer = controls.pointer();
    if (pointer.wheel != 0.0f && pixels.contains(pointer.position))
        move_view(pointer.position, pointer.position, std::pow(1.2f, pointer.wheel));
    follow_keys(controls, bench);
    frame_field(pixels, bench.rules().field);

    const Aabb cells = space_.to_pixels(bench.bounds().box(bench.shown().grid));
    draw::Layer layer(context.list);
    layer.clip(area);
    context.gui.add({.role = Role::canvas,
                     .label = context.tr("editor.cells"),
                     .box = context.viewport.space.from_pixels(cells),
                     .autofocus = true});
}

void Canvas::draw(Context& context, const Aabb& area, const Workbench& bench,
                  const breakout::LevelAnalysis& analysis, const Playtest* playtest) const {
    draw::DrawList& list = context.list;
    const Level& level = bench.shown();
    const Aabb field{{}, bench.rules().field};
    const float pixel = context.viewport.space.scale / space_.scale;
    draw::Layer layer(list);
    layer.clip(area.grown(4.0f)).use(space_);
    list.box(field.grown(2 * pixel), {.colour = theme::night.darker(0.3f), .corner = 6 * pixel});
    list.box(field.grown(3 * pixel), {.colour = theme::blue.faded(0.8f),
                                      .bottom = theme::rule,
                                      .corner = 6 * pixel,
                                      .outline = 1.5f * pixel});
    draw_lattice(list, level.grid, bench.bounds(), bench.symmetric);
    if (playtest != nullptr) draw_heat(list, *playtest, field.max);
    {
        draw::Layer over_heat(list);
        over_heat.fade(playtest != nullptr ? 0.4f : 1.0f);
        draw_contents(context, level, bench.rules());
    }
    draw_faults(list, level, analysis);
    if (const auto& selection = bench.selection()) {
        list.fill(selection->box(level.grid), theme::amber.faded(0.14f));
        list.box(selection->box(level.grid).grown(pixel),
                 {.colour = theme::amber, .corner = 3, .outline = 2 * pixel});
    }
    if (cursor_shown_)
        list.box(level.grid.box_of(cursor_).grown(pixel),
                 {.colour = theme::ink, .corner = 3, .outline = 2 * pixel});
}

}  // namespace carom::ui::editor
