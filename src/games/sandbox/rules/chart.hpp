#pragma once

/// What a graph shows at one moment, for the screen and for files alike.

#include <optional>
#include <string>
#include <vector>

#include "core/rgb.hpp"
#include "games/sandbox/rules/analysis.hpp"
#include "games/sandbox/rules/readings.hpp"

namespace carom::sandbox {

struct Axis {
    Quantity quantity = Quantity::time;
    float low = 0.0f;
    float high = 1.0f;
    std::string title;  ///< This and a series' words and colour are for whoever shows the chart to fill in.

    float share_of(double value) const { return static_cast<float>((value - low) / (high - low)); }
    /// Round values and their labels, at most about `most` of them.
    std::vector<std::pair<float, std::string>> ticks(float most) const;
};

struct Series {
    int body = 0;  ///< Its serial number, or 0 for the whole scene.
    std::vector<Vec2> points;
    std::vector<float> seconds;  ///< Of each point.
    /// The fit and the period are of the points from this one on, since when the scene has been left alone.
    std::size_t first_fitted = 0;
    std::optional<Polynomial> fit;
    std::optional<double> period;

    std::string name;
    std::string finding;  ///< The fit or the period, in words.
    Rgb colour = 0;
};

struct Chart {
    Axis across;
    Axis up;
    /// Of bars: gravitational, elastic and kinetic energy, to be stacked in that order. Gravity's counts from
    /// its least, where that is below 0.
    std::vector<Series> series;
    bool bars = false;
};

Chart chart_of(const Graph& graph, const Readings& readings, int now);

struct Bar {
    Aabb box;  ///< In the chart's own units.
    std::size_t series;
};

/// About `count` stacks across the chart.
std::vector<Bar> bars_of(const Chart& chart, int count);

/// The curve of a series' fit, or no points.
std::vector<Vec2> fitted_curve(const Series& series);

}  // namespace carom::sandbox
