#include "games/sandbox/rules/chart.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/format.h>

#include "games/sandbox/rules/game.hpp"

namespace carom::sandbox {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on that is at least `rough`.
double round_step(double rough) {
    const double decade = std::pow(10.0, std::floor(std::log10(rough)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * decade >= rough) return factor * decade;
    }
    return 10 * decade;
}

/// It grows in steps, so that it holds still, and never magnifies the rounding of a constant.
Axis axis_over(Quantity quantity, const std::vector<float>& values) {
    float low = values.empty() ? 0.0f : std::ranges::min(values);
    float high = values.empty() ? 1.0f : std::ranges::max(values);
    const float size = std::max(std::abs(low), std::abs(high));
    if (high - low < 0.002f * size || high - low > 0.5f * size) {
        low = std::min(low, 0.0f);
        high = std::max(high, 0.0f);
    }
    const double step = round_step(std::max(high - low, 0.01f) / 8.0);
    return {quantity, static_cast<float>(step * std::floor(low / step + 0.01)),
            static_cast<float>(step * std::floor(high / step + 1.1))};
}

template <class Point>
Series series_over(const Readings& readings, std::size_t first, std::size_t last, const Point& point_of) {
    Series series;
    for (std::size_t i = first; i <= last; ++i) {
        if (readings[i].disturbed) series.first_fitted = series.points.size();
        if (const std::optional<Vec2> point = point_of(readings[i])) {
            series.points.push_back(*point);
            series.seconds.push_back(readings[i].seconds());
        }
    }
    return series;
}

void analyse(Series& series, Fit fit) {
    std::vector<Vec2> points(series.points.begin() + static_cast<std::ptrdiff_t>(series.first_fitted),
                             series.points.end());
    if (fit == Fit::line || fit == Fit::parabola)
        series.fit = fit_polynomial(points, fit == Fit::line ? 1 : 2);
    if (fit != Fit::period) return;
    for (std::size_t i = 0; i < points.size(); ++i) points[i].x = series.seconds[series.first_fitted + i];
    series.period = period_of(points);
}

std::vector<Series> curves_of(const Graph& graph, const Readings& readings, std::size_t first,
                              std::size_t last) {
    std::vector<int> bodies = graph.bodies;
    if (graph.total && adds_up(graph.plot)) bodies.push_back(0);
    std::vector<Series> curves;
    for (const int body : bodies) {
        Series& curve = curves.emplace_back(series_over(readings, first, last, [&](const Reading& reading) {
            const auto x = value_of(graph.against, reading, body);
            const auto y = value_of(graph.plot, reading, body);
            return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
        }));
        curve.body = body;
        analyse(curve, graph.fit);
    }
    return curves;
}

std::vector<Series> energies_of(const Readings& readings, std::size_t first, std::size_t last) {
    float floor = 0.0f;
    for (std::size_t i = first; i <= last; ++i)
        floor = std::min(floor, readings[i].potential - readings[i].elastic);
    const auto over = [&](const auto& joules) {
        return series_over(readings, first, last,
                           [&](const Reading& at) { return std::optional(Vec2{at.seconds(), joules(at)}); });
    };
    return {over([&](const Reading& at) { return at.potential - at.elastic - floor; }),
            over([](const Reading& at) { return at.elastic; }),
            over([](const Reading& at) { return at.kinetic; })};
}

}  // namespace

std::vector<std::pair<float, std::string>> Axis::ticks(float most) const {
    const double step = round_step((high - low) / std::max(most, 2.0f));
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-6)));
    std::vector<std::pair<float, std::string>> marks;
    for (auto count = std::llround(std::ceil(low / step - 1e-3));
         static_cast<double>(count) <= high / step + 1e-3; ++count) {
        const double value = static_cast<double>(count) * step;
        marks.emplace_back(static_cast<float>(value), step >= 1e4 ? fmt::format("{:g}", value)
                                                                  : fmt::format("{:.{}f}", value, decimals));
    }
    return marks;
}

Chart chart_of(const Graph& graph, const Readings& readings, int now) {
    const auto last = static_cast<std::size_t>(now - readings.front().moment);
    const auto span = static_cast<std::size_t>(std::lround(graph.seconds * Game::ticks_per_second));
    std::size_t first = last;
    while (first > 0 && last - first < span && !readings[first].cut) --first;

    Chart chart{
        .series = graph.bars ? energies_of(readings, first, last) : curves_of(graph, readings, first, last),
        .bars = graph.bars};
    std::vector<float> xs;
    std::vector<float> ys;
    for (const Series& series : chart.series) {
        for (const Vec2 point : series.points) {
            xs.push_back(point.x);
            ys.push_back(point.y);
        }
    }
    for (std::size_t i = 0; graph.bars && i <= last - first; ++i)
        ys.push_back(chart.series[0].points[i].y + chart.series[1].points[i].y + chart.series[2].points[i].y);
    if (graph.bars) ys.push_back(0.0f);
    chart.up = axis_over(graph.bars ? Quantity::energy : graph.plot, ys);
    const float start = readings[first].seconds();
    chart.across = graph.bars || graph.against == Quantity::time
                       ? Axis{Quantity::time, start, start + graph.seconds}
                       : axis_over(graph.against, xs);
    return chart;
}

std::vector<Bar> bars_of(const Chart& chart, int count) {
    const float span = chart.across.high - chart.across.low;
    const long ticks = std::max(std::lround(span * Game::ticks_per_second / static_cast<float>(count)), 1L);
    const float half_width = 0.4f * static_cast<float>(ticks) / Game::ticks_per_second;
    std::vector<Bar> bars;
    const std::vector<float>& seconds = chart.series.front().seconds;
    for (std::size_t i = 0; i < seconds.size(); ++i) {
        // Always the same moments, or the bars would shimmer as they scroll.
        if (std::lround(seconds[i] * Game::ticks_per_second) % ticks != ticks / 2) continue;
        float foot = 0.0f;
        for (std::size_t series = 0; series < chart.series.size(); ++series) {
            const float top = foot + chart.series[series].points[i].y;
            if (top > foot)
                bars.push_back({{{seconds[i] - half_width, foot}, {seconds[i] + half_width, top}}, series});
            foot = top;
        }
    }
    return bars;
}

std::vector<Vec2> fitted_curve(const Series& series) {
    constexpr int pieces = 48;
    if (!series.fit) return {};
    const auto [first, last] =
        std::ranges::minmax(std::span(series.points).subspan(series.first_fitted), {}, &Vec2::x);
    std::vector<Vec2> curve;
    for (int i = 0; i <= pieces; ++i) {
        const float x = mix(first.x, last.x, static_cast<float>(i) / pieces);
        curve.push_back({x, static_cast<float>(series.fit->at(x))});
    }
    return curve;
}

}  // namespace carom::sandbox
