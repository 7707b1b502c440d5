#include "games/sandbox/format/readings_csv.hpp"

#include <iterator>
#include <map>

#include <fmt/format.h>

#include "games/sandbox/rules/game.hpp"

namespace carom::sandbox {
namespace {

/// A cell that a spreadsheet takes for text, and never for a formula.
std::string text_cell(std::string_view text) {
    if (text.empty()) return "";
    std::string cell =
        std::string_view("=+-@\t\r").find(text.front()) == std::string_view::npos ? "\"" : "\"'";
    for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
    return cell + '"';
}

}  // namespace

std::string write_readings_csv(const Readings& readings, const View& view) {
    std::string text =
        "time_s,kinetic_J,potential_J,total_J,momentum_x_kg_m_s,momentum_y_kg_m_s,"
        "x_m,y_m,vx_m_s,vy_m_s,angle_rad,angular_velocity_rad_s,body,name\r\n";
    std::map<int, std::string> names;
    for (const Piece& piece : view.pieces) names[piece.serial] = text_cell(piece.look.name);
    for (const Reading& reading : readings) {
        const std::string totals = fmt::format(
            "{:.5f},{},{},{},{},{}", static_cast<double>(reading.moment) / Game::ticks_per_second,
            reading.kinetic, reading.potential, reading.energy(), reading.momentum.x, reading.momentum.y);
        if (reading.bodies.empty()) text += totals + ",,,,,,,,\r\n";
        for (const BodyReading& body : reading.bodies) {
            fmt::format_to(std::back_inserter(text), "{},{},{},{},{},{},{},{},{}\r\n", totals, body.centre.x,
                           body.centre.y, body.velocity.x, body.velocity.y, body.angle, body.angular_velocity,
                           body.serial, names[body.serial]);
        }
    }
    return text;
}

std::string write_chart_csv(const Chart& chart) {
    const bool has_own_x = chart.across.quantity != Quantity::time;
    std::string text =
        fmt::format("name,time_s,{}{}\r\n", has_own_x ? text_cell(chart.across.title) + "," : "",
                    text_cell(chart.up.title));
    for (const Series& series : chart.series) {
        for (std::size_t i = 0; i < series.points.size(); ++i) {
            const Vec2 point = series.points[i];
            fmt::format_to(std::back_inserter(text), "{},{:.5f},{}{}\r\n", text_cell(series.name),
                           series.seconds[i], has_own_x ? fmt::format("{},", point.x) : "", point.y);
        }
    }
    return text;
}

}  // namespace carom::sandbox
