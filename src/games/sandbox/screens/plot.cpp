#include "games/sandbox/screens/plot.hpp"

#include "ui/form.hpp"

namespace carom::ui::scene_editor {
namespace {

constexpr int plotted_ticks = 10 * sandbox::Game::ticks_per_second;

/// Every fourth reading, and the present one. Always the same fourth, or the curves would shimmer.
std::vector<const sandbox::Reading*> plotted_readings(const sandbox::Session& session) {
    const auto& readings = session.readings();
    const int now = session.timeline().now();
    const int first = readings.front().moment;
    std::vector<const sandbox::Reading*> shown;
    for (int moment = std::max(first, now - plotted_ticks); moment <= now; ++moment) {
        if (moment % 4 == 0 || moment == now) shown.push_back(&readings[moment - first]);
    }
    return shown;
}

void draw_legend(Context& context, const Aabb& row, const std::vector<Series>& series,
                 const sandbox::Reading& now, float span) {
    for (std::size_t i = 0; i < series.size(); ++i) {
        const Aabb box = column(row, i, series.size());
        const float value = series[i].value(now).value_or(0.0f);
        // What is too small to see on the plot is rounding, and would flicker.
        context.text.line(
            fmt::format("{} {}", series[i].name, short_number(std::abs(value) < span * 1e-3f ? 0.0f : value)),
            {box.min.x, box.centre().y},
            {.size = 13.5f, .colour = series[i].colour.lighter(0.2f), .max_width = box.size().x - 8});
    }
}

}  // namespace

void draw_plot(Context& context, const sandbox::Session& session, Aabb box, const std::string& title,
               std::string_view unit, const std::vector<Series>& series) {
    box = box.grown(-3);
    context.list.box(box, {.colour = theme::night, .corner = 8});
    box = {box.min + Vec2{8, 3}, box.max - Vec2{8, 2}};
    const Aabb head = cut_top(box, 18);
    const Aabb legend = cut_bottom(box, 20);
    const std::vector<const sandbox::Reading*> shown = plotted_readings(session);
    float low = 0.0f;
    float high = 1e-4f;
    for (const Series& each : series) {
        for (const sandbox::Reading* reading : shown) {
            const float value = each.value(*reading).value_or(0.0f);
            low = std::min(low, value);
            high = std::max(high, value);
        }
    }
    const auto y_of = [&](float value) {
        return mix(box.max.y - 2, box.min.y + 3, (value - low) / (high - low));
    };
    context.text.line(title, {head.min.x, head.centre().y},
                      {.size = 12, .colour = theme::muted, .weight = draw::Weight::bold, .tracking = 0.12f});
    context.text.line(unit, {head.max.x, head.centre().y},
                      {.size = 13, .colour = theme::muted, .align = draw::Align::right});
    context.list.fill({{box.min.x, y_of(0.0f)}, {box.max.x, y_of(0.0f)}}, theme::rule);

    const int start = std::max(session.readings().front().moment, shown.back()->moment - plotted_ticks);
    for (const Series& each : series) {
        std::optional<Vec2> last;
        for (const sandbox::Reading* reading : shown) {
            const std::optional<float> value = each.value(*reading);
            const float x =
                mix(box.min.x, box.max.x, static_cast<float>(reading->moment - start) / plotted_ticks);
            const std::optional<Vec2> next = value ? std::optional(Vec2{x, y_of(*value)}) : std::nullopt;
            if (last && next) context.list.line(*last, *next, 1.5f, {each.colour});
            last = next;
        }
        if (last) context.list.circle(*last, 2.6f, {each.colour.lighter(0.3f)});
    }
    draw_legend(context, legend, series, *shown.back(), high - low);
}

}  // namespace carom::ui::scene_editor
