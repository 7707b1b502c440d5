#include "games/sandbox/format/chart_svg.hpp"

#include <fmt/format.h>

namespace carom::sandbox {
namespace {

constexpr Aabb svg_plot{{80, 50}, {770, 420}};
constexpr float svg_legend_pitch = 22.0f;

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '<' || letter == '>' || letter == '&') {
            escaped += fmt::format("&#{};", static_cast<int>(letter));
        } else {
            escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return escaped;
}

std::string svg_words(Vec2 at, std::string_view anchor, std::string_view text, std::string_view more = "") {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" text-anchor=\"{}\"{}>{}</text>\n", at.x, at.y, anchor,
                       more, xml_text(text));
}

std::string svg_line(const std::vector<Vec2>& points, Rgb colour, float width, bool dashed = false) {
    std::string path;
    for (const Vec2 point : points) path += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    return fmt::format("<polyline points=\"{}\" fill=\"none\" stroke=\"#{:06x}\" stroke-width=\"{}\"{}/>\n",
                       path, colour, width, dashed ? " stroke-dasharray=\"6 5\"" : "");
}

std::string svg_box(const Aabb& box, Rgb colour) {
    return fmt::format(
        "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{:.1f}\" fill=\"#{:06x}\"/>\n", box.min.x,
        box.min.y, box.size().x, box.size().y, colour);
}

/// The screen's colours are made for a dark ground.
Rgb for_paper(Rgb colour) {
    return colour == rgb::white ? 0x333333 : colour - (colour >> 2U & 0x3f3f3fU);
}

Vec2 on_paper(const Chart& chart, Vec2 point) {
    return {mix(svg_plot.min.x, svg_plot.max.x, chart.across.share_of(point.x)),
            mix(svg_plot.max.y, svg_plot.min.y, chart.up.share_of(point.y))};
}

std::string svg_axes(const Chart& chart) {
    constexpr Rgb rule = 0xdddddd;
    const auto [min, max] = svg_plot;
    std::string text;
    for (const auto& [value, label] : chart.across.ticks(12)) {
        const float x = on_paper(chart, {value, 0}).x;
        text += svg_line({{x, min.y}, {x, max.y + 5}}, rule, 1) + svg_words({x, max.y + 20}, "middle", label);
    }
    for (const auto& [value, label] : chart.up.ticks(10)) {
        const float y = on_paper(chart, {0, value}).y;
        text += svg_line({{min.x - 5, y}, {max.x, y}}, rule, 1) + svg_words({min.x - 9, y + 5}, "end", label);
    }
    return text + svg_line({min, {min.x, max.y}, max}, 0, 1) +
           svg_words({svg_plot.centre().x, max.y + 42}, "middle", chart.across.title) +
           svg_words({-svg_plot.centre().y, 22}, "middle", chart.up.title, " transform=\"rotate(-90)\"");
}

}  // namespace

std::string write_chart_svg(const Chart& chart, const std::string& title) {
    const Vec2 size{800, svg_plot.max.y + 64 + svg_legend_pitch * static_cast<float>(chart.series.size())};
    std::string text = fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" "
        "font-family=\"sans-serif\" font-size=\"14\">\n",
        size.x, size.y);
    text += svg_box({{}, size}, 0xffffff) +
            svg_words({size.x / 2, 30}, "middle", title, " font-size=\"20\"") + svg_axes(chart);
    const auto placed = [&](std::vector<Vec2> points) {
        for (Vec2& point : points) point = on_paper(chart, point);
        return points;
    };
    for (const Bar& bar : chart.bars ? bars_of(chart, 40) : std::vector<Bar>{}) {
        const std::vector<Vec2> corners =
            placed({{bar.box.min.x, bar.box.max.y}, {bar.box.max.x, bar.box.min.y}});
        text += svg_box({corners[0], corners[1]}, for_paper(chart.series[bar.series].colour));
    }
    Vec2 legend{svg_plot.min.x, svg_plot.max.y + 66};
    for (const Series& series : chart.series) {
        if (!chart.bars) text += svg_line(placed(series.points), for_paper(series.colour), 2);
        if (series.fit) text += svg_line(placed(fitted_curve(series)), 0, 1, true);
        text += svg_box(Aabb::around(legend + Vec2{6, -5}, {6, 6}), for_paper(series.colour)) +
                svg_words(legend + Vec2{20, 0}, "start",
                          series.finding.empty() ? series.name : series.name + ": " + series.finding);
        legend.y += svg_legend_pitch;
    }
    return text + "</svg>\n";
}

}  // namespace carom::sandbox
