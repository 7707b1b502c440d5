#include "games/sandbox/screens/graph_pane.hpp"

#include <algorithm>
#include <cmath>

#include "games/sandbox/screens/chart_picture.hpp"
#include "games/sandbox/screens/picture.hpp"
#include "ui/button.hpp"
#include "ui/form.hpp"

namespace carom::ui::scene_editor {
namespace {

using sandbox::Quantity;

std::string axis_title(const Context& context, Quantity quantity) {
    return context.tr("lab.axis", name_of(context, quantity), unit_of(quantity));
}

/// As "y = −4.9 t² + 3 t + 1". A term that is too small to see over the points is rounding, and is left out.
std::string equation_of(const sandbox::Series& series, const sandbox::Chart& chart) {
    const char* variable = chart.across.quantity == Quantity::time ? "t" : "x";
    const double reach = std::max(std::abs(chart.across.low), std::abs(chart.across.high));
    std::string text;
    for (int power = 2; power >= 0; --power) {
        const double coefficient = series.fit->coefficients.at(static_cast<std::size_t>(power));
        if (std::abs(coefficient) * std::pow(reach, power) < 2e-4 * (chart.up.high - chart.up.low)) continue;
        text += fmt::format("{}{:.4g}{}{}{}",
                            coefficient < 0 ? (text.empty() ? "−" : " − ")
                            : text.empty()  ? ""
                                            : " + ",
                            std::abs(coefficient), power > 0 ? " " : "", power > 0 ? variable : "",
                            power == 2 ? "²" : "");
    }
    return "y = " + (text.empty() ? "0" : text);
}

std::string finding_of(const Context& context, const sandbox::Series& series, const sandbox::Chart& chart,
                       sandbox::Fit fit) {
    if (series.period) return context.tr("lab.period", fmt::format("{:.3f}", *series.period));
    if (fit == sandbox::Fit::period && series.points.size() > 1) return context.tr("lab.no_period");
    return series.fit ? equation_of(series, chart) : "";
}

Rgb rgb_of(Colour colour) {
    const auto byte = [](float part) { return static_cast<Rgb>(std::lround(255 * part)); };
    return byte(colour.r) << 16U | byte(colour.g) << 8U | byte(colour.b);
}

/// A curve has its body's colour, unless an earlier one has that.
Rgb curve_colour(const Workspace& work, const sandbox::Chart& chart, int body) {
    const scene::Piece* piece = work.view().find(work.view().body_numbered(body));
    const Rgb own =
        piece == nullptr ? rgb::white : rgb_of(colour_of(piece->look, BodyType::dynamic, piece->id.index));
    for (const Rgb colour : {own, rgb::amber, rgb::blue, rgb::green, rgb::red, rgb::teal, rgb::purple}) {
        if (std::ranges::count(chart.series, colour, &sandbox::Series::colour) == 0) return colour;
    }
    return rgb::white;
}

/// The time of the point that is nearest on the screen or, against time, straight above or below.
std::optional<float> seconds_near(const sandbox::Chart& chart, const ChartPicture& picture, Vec2 pointer) {
    std::optional<float> seconds;
    float nearest = 1e9f;
    for (const sandbox::Series& series : chart.series) {
        for (std::size_t i = 0; i < series.points.size(); ++i) {
            const Vec2 miss = picture.place_of(series.points[i]) - pointer;
            const float distance = chart.across.quantity == Quantity::time ? std::abs(miss.x) : length(miss);
            if (distance >= nearest) continue;
            nearest = distance;
            seconds = series.seconds[i];
        }
    }
    return seconds;
}

std::pair<float, float> time_span_of(const sandbox::Chart& chart) {
    for (const sandbox::Series& series : chart.series) {
        if (!series.seconds.empty()) return {series.seconds.front(), series.seconds.back()};
    }
    return {};
}

}  // namespace

std::optional<Aabb> make_room_for_graphs(const Context& context, Layout& layout, GraphSize size) {
    Aabb scene = layout.stage;
    const Vec2 room = scene.size();
    const bool is_large = size == GraphSize::large;
    const bool is_tall = room.y >= (is_large ? 460.0f : 340.0f);
    const bool is_wide = !is_tall && room.x >= (is_large ? 640.0f : 480.0f);
    if (size == GraphSize::hidden || (!is_large && !is_tall && !is_wide)) return std::nullopt;
    const Aabb area = is_tall   ? cut_bottom(scene, room.y * (is_large ? 0.67f : 0.44f))
                      : is_wide ? cut_right(scene, room.x * (is_large ? 0.67f : 0.5f))
                                : cut_bottom(scene, room.y);
    layout.divide_stage(context.viewport, scene);
    return area;
}

void graph_button(Context& context, Workspace& work, const Layout& layout) {
    if (work.presentation.lab.graphs.empty()) return;
    const Vec2 centre{layout.picture.max.x - (work.camera_fits ? 28.0f : 74.0f), layout.picture.min.y + 26};
    if (!button(context, Aabb::around(centre, {22, 22}),
                {.label = context.tr("lab.show_graphs"), .icon = "graph", .look = Button::Look::filled}))
        return;
    Layout trial = layout;
    work.graph_size =
        make_room_for_graphs(context, trial, GraphSize::beside) ? GraphSize::beside : GraphSize::large;
}

std::string name_of(const Context& context, Quantity quantity) {
    return context.tr(
        fmt::format("quantity.{}", sandbox::quantity_names.at(static_cast<std::size_t>(quantity))));
}

std::string title_of(const Context& context, const sandbox::Graph& graph) {
    if (graph.bars) return context.tr("lab.energy_bars");
    return context.tr("lab.graph_title", name_of(context, graph.plot), name_of(context, graph.against));
}

sandbox::Chart chart_for(const Context& context, const Workspace& work, const sandbox::Graph& graph) {
    constexpr std::array<std::pair<const char*, Rgb>, 3> energies{
        {{"lab.gravitational", rgb::blue}, {"lab.elastic", rgb::green}, {"lab.kinetic", rgb::amber}}};
    sandbox::Chart chart = chart_of(graph, work.session.readings(), work.session.timeline().now());
    chart.across.title = axis_title(context, chart.across.quantity);
    chart.up.title = axis_title(context, chart.up.quantity);
    for (std::size_t i = 0; i < chart.series.size(); ++i) {
        sandbox::Series& series = chart.series[i];
        if (chart.bars) {
            series.name = context.tr(energies.at(i).first);
            series.colour = energies.at(i).second;
            continue;
        }
        series.name = series.body == 0 ? context.tr("lab.total") : work.name_of(context, series.body);
        series.colour = curve_colour(work, chart, series.body);
        series.finding = finding_of(context, series, chart, graph.fit);
    }
    return chart;
}

void GraphPane::show(Context& context, const Workspace& work, std::size_t place, Aabb head, Aabb box) {
    const sandbox::Graph& graph = work.presentation.lab.graphs[place];
    const sandbox::Chart chart = chart_for(context, work, graph);
    const ChartPicture picture(context, chart, box);
    const auto [first, last] = time_span_of(chart);
    std::optional<float>& cursor = cursors_.at(place);
    if (cursor < first || cursor > last) cursor.reset();
    const float read_at = cursor.value_or(last);

    std::string findings;
    for (const sandbox::Series& series : chart.series)
        findings += series.finding.empty() ? "" : fmt::format("{}: {}. ", series.name, series.finding);
    const Response response =
        context.gui.add({.id = fmt::format("graph{}", place),
                         .role = Role::slider,
                         .label = title_of(context, graph),
                         .detail = findings,
                         .value = picture.spoken_values(read_at),
                         .box = box,
                         .level = last > first ? (read_at - first) / (last - first) : 1.0f},
                        picture.plot());
    const auto& press = context.gui.press();
    if (response.hovered || response.held) {
        const bool is_pressed = response.held && press;
        cursor = seconds_near(chart, picture,
                              is_pressed ? context.viewport.space.from_pixels(press->at) : context.pointer());
    } else if (response.step != 0) {
        const float stride = std::max((last - first) / 100, 1.0f / sandbox::Game::ticks_per_second);
        cursor = std::clamp(read_at + stride * static_cast<float>(response.step), first, last);
    } else if (response.level && !press) {
        cursor = mix(first, last, *response.level);
    } else if (context.controls.last_device() == Device::mouse) {
        cursor.reset();
    }
    picture.draw(cursor);
    picture.draw_legend(head, cursor.value_or(last));
}

void GraphPane::frame(Context& context, Workspace& work, Aabb area) {
    constexpr float least_width = 400.0f;
    const std::size_t count = work.presentation.lab.graphs.size();
    const std::size_t across =
        std::clamp<std::size_t>(static_cast<std::size_t>(area.size().x / least_width), 1, count);
    work.chosen_graph = std::min(work.chosen_graph, count - 1);
    const std::size_t first = std::min(work.chosen_graph, count - across);
    context.list.fill(area, Colour::of(0x0e0f24));
    context.list.fill({area.min, {area.max.x, area.min.y}}, theme::rule);
    context.toasts.keep_clear(area);

    Aabb head = cut_top(area, theme::target);
    Aabb buttons = cut_right(head, theme::target * (count > across ? 3.0f : 2.0f));
    for (std::size_t i = 0; i < across; ++i) {
        const Aabb box = column(area, i, across);
        show(context, work, first + i,
             {{box.min.x + 10, head.min.y}, {std::min(box.max.x, head.max.x), head.max.y}}, box);
    }
    const auto pressed = [&](std::string_view key, const char* icon, const char* id) {
        return button(context, cut_left(buttons, theme::target),
                      {.label = context.tr(key), .icon = icon, .accent = theme::ink, .id = id})
            .activated;
    };
    if (count > across && pressed("lab.next_graph", "forward", "next graph"))
        work.chosen_graph = first + across < count ? first + 1 : 0;
    const bool is_large = work.graph_size == GraphSize::large;
    if (pressed(is_large ? "lab.shrink" : "lab.enlarge", is_large ? "shrink" : "fullscreen", "graph size"))
        work.graph_size = is_large ? GraphSize::beside : GraphSize::large;
    if (pressed("lab.hide_graphs", "cross", "hide graphs")) work.graph_size = GraphSize::hidden;
}

}  // namespace carom::ui::scene_editor
