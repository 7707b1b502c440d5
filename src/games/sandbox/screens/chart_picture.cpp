#include "games/sandbox/screens/chart_picture.hpp"

#include <algorithm>
#include <cmath>

#include "games/sandbox/screens/tag.hpp"
#include "ui/form.hpp"

namespace carom::ui::scene_editor {
namespace {

constexpr draw::TextStyle tick_style{.size = 12.5f, .colour = theme::muted, .even_digits = true};

std::optional<Vec2> point_at(const sandbox::Series& series, float seconds) {
    if (series.points.empty()) return std::nullopt;
    const auto found = std::ranges::lower_bound(series.seconds, seconds - 0.008f);
    return series
        .points[std::min(static_cast<std::size_t>(found - series.seconds.begin()), series.points.size() - 1)];
}

/// What is too small to see on the axis is rounding, and would flicker.
std::string amount_on(const sandbox::Axis& axis, float value) {
    const float shown = std::abs(value) < 1e-4f * (axis.high - axis.low) ? 0.0f : value;
    return with_unit(shown, unit_of(axis.quantity), 4);
}

}  // namespace

ChartPicture::ChartPicture(Context& context, const sandbox::Chart& chart, Aabb box)
    : context_(context), chart_(chart), box_(box), plot_{box.min + Vec2{46, 20}, box.max - Vec2{16, 35}} {}

Vec2 ChartPicture::place_of(Vec2 point) const {
    return {mix(plot_.min.x, plot_.max.x, chart_.across.share_of(point.x)),
            mix(plot_.max.y, plot_.min.y, chart_.up.share_of(point.y))};
}

void ChartPicture::draw_axes() const {
    draw::DrawList& list = context_.list;
    const auto rule_for = [](float value) {
        return value == 0.0f ? theme::muted.faded(0.55f) : theme::rule.faded(0.6f);
    };
    list.fill(plot_, theme::night);
    draw::TextStyle style = tick_style;
    style.align = draw::Align::centre;
    for (const auto& [value, label] : chart_.across.ticks(plot_.size().x / 44)) {
        const float x = place_of({value, 0}).x;
        list.fill({{x, plot_.min.y}, {x, plot_.max.y + 4}}, rule_for(value));
        context_.text.line(label, {x, plot_.max.y + 12}, style);
    }
    style.colour = theme::ink.faded(0.85f);
    context_.text.line(chart_.across.title, {plot_.centre().x, box_.max.y - 9}, style);
    style.align = draw::Align::left;
    context_.text.line(chart_.up.title, {box_.min.x + 10, box_.min.y + 7}, style);
    style = tick_style;
    style.align = draw::Align::right;
    style.max_width = 39;
    for (const auto& [value, label] : chart_.up.ticks(plot_.size().y / 19)) {
        const float y = place_of({0, value}).y;
        list.fill({{plot_.min.x - 4, y}, {plot_.max.x, y}}, rule_for(value));
        context_.text.line(label, {plot_.min.x - 6, y}, style);
    }
    list.box(plot_, {.colour = theme::rule.lighter(0.1f), .outline = 1});
}

void ChartPicture::draw_curves() const {
    draw::DrawList& list = context_.list;
    draw::Layer layer(list);
    layer.clip(plot_.grown(3));
    if (chart_.bars) {
        for (const sandbox::Bar& bar : bars_of(chart_, static_cast<int>(plot_.size().x / 14))) {
            list.fill({place_of({bar.box.min.x, bar.box.max.y}), place_of({bar.box.max.x, bar.box.min.y})},
                      Colour::of(chart_.series[bar.series].colour));
        }
        return;
    }
    for (const sandbox::Series& series : chart_.series) {
        if (series.points.empty()) continue;
        const Colour colour = Colour::of(series.colour).lighter(0.1f);
        Vec2 last = place_of(series.points.front());
        for (const Vec2& point : series.points) {
            const Vec2 next = place_of(point);
            if (length(next - last) < 1.5f && &point != &series.points.back()) continue;
            list.line(last, next, 2.0f, {colour});
            last = next;
        }
        list.circle(last, 3.0f, {colour.lighter(0.3f)});
        const std::vector<Vec2> fitted = fitted_curve(series);
        for (std::size_t i = 1; i < fitted.size(); i += 2)
            list.line(place_of(fitted[i - 1]), place_of(fitted[i]), 1.0f, {theme::ink});
    }
}

void ChartPicture::draw_cursor(float seconds) const {
    std::optional<Vec2> first;
    for (const sandbox::Series& series : chart_.series) {
        const std::optional<Vec2> point = point_at(series, seconds);
        if (!point) continue;
        if (!first) first = point;
        if (!chart_.bars)
            context_.list.circle(place_of(*point), 5.5f, {.colour = theme::ink, .outline = 1.6f});
    }
    if (!first) return;
    const float x = place_of(*first).x;
    context_.list.fill({{x, plot_.min.y}, {x, plot_.max.y}}, theme::ink.faded(0.7f));
    const Tag tag(context_, amount_on(chart_.across, first->x), theme::ink, 13.0f);
    tag.draw(context_, tag.box_beside({x, plot_.max.y - 3}, {0, 1}, box_));
}

/// The first stands above the plot, where there is room.
void ChartPicture::draw_findings() const {
    const float title_end = box_.min.x + 16 + context_.text.width(chart_.up.title, tick_style);
    Vec2 corner{plot_.max.x + 5, box_.min.y + 8};
    for (const sandbox::Series& series : chart_.series) {
        if (series.finding.empty()) continue;
        const Tag tag(context_, series.finding, Colour::of(series.colour).lighter(0.45f));
        if (corner.y < plot_.min.y && tag.box_beside(corner, {-1, 0}, box_).min.x < title_end)
            corner.y = plot_.min.y + 11;
        tag.draw(context_, tag.box_beside(corner, {-1, 0}, box_.grown(2)));
        corner.y = std::max(corner.y + 20, plot_.min.y + 11);
    }
}

void ChartPicture::draw(std::optional<float> cursor) const {
    draw_axes();
    draw_curves();
    if (cursor) draw_cursor(*cursor);
    draw_findings();
}

std::string ChartPicture::value_text(const sandbox::Series& series, float seconds) const {
    const std::optional<Vec2> point = point_at(series, seconds);
    return point ? context_.tr("form.choice", series.name, amount_on(chart_.up, point->y)) : series.name;
}

void ChartPicture::draw_legend(const Aabb& box, float seconds) const {
    const std::size_t count = chart_.series.size();
    if (count == 0) {
        context_.text.line(context_.tr("lab.no_bodies"), {box.min.x, box.centre().y},
                           {.size = 14, .colour = theme::muted, .max_width = box.size().x});
    }
    const std::size_t columns = (count + 1) / 2;
    const Aabb room{box.min,
                    {std::min(box.max.x, box.min.x + 190.0f * static_cast<float>(columns)), box.max.y}};
    for (std::size_t i = 0; i < count; ++i) {
        const Aabb cell = column(room, i / 2, columns);
        const Vec2 start{cell.min.x, box.centre().y + (count == 1 ? 0.0f : i % 2 == 0 ? -8.0f : 9.0f)};
        const Colour colour = Colour::of(chart_.series[i].colour);
        context_.list.box(Aabb::around(start + Vec2{4, 0}, {4, 4}), {.colour = colour, .corner = 2});
        context_.text.line(value_text(chart_.series[i], seconds), start + Vec2{13, 0},
                           {.size = count == 1 ? 16.0f : 14.0f,
                            .colour = colour.lighter(0.5f),
                            .max_width = cell.size().x - 16,
                            .even_digits = true});
    }
}

std::string ChartPicture::spoken_values(float seconds) const {
    std::string words = with_unit(seconds, "s", 4);
    for (const sandbox::Series& series : chart_.series) words += ", " + value_text(series, seconds);
    return words;
}

}  // namespace carom::ui::scene_editor
