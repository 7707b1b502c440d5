#include "games/sandbox/rules/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace carom::sandbox {
namespace {

/// Whether values differ by more than the rounding of floats.
bool varies(float low, float high) {
    return high - low > 1e-5f * std::max({std::abs(low), std::abs(high), 1e-3f});
}

/// Where the points rise through `level`, having been more than `margin` below it. A `way` of -1 turns them
/// upside down.
std::vector<double> rises_through(std::span<const Vec2> points, double level, double margin, double way) {
    std::vector<double> places;
    bool was_low = false;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double before = way * (points[i - 1].y - level);
        const double after = way * (points[i].y - level);
        was_low = was_low || before < -margin;
        if (!was_low || after < 0.0) continue;
        places.push_back(points[i - 1].x + (points[i].x - points[i - 1].x) * before / (before - after));
        was_low = false;
    }
    return places;
}

}  // namespace

/// In polynomials that are orthogonal over the points, which needs no matrix and loses no digits.
std::optional<Polynomial> fit_polynomial(std::span<const Vec2> points, int degree) {
    if (std::ssize(points) <= degree) return std::nullopt;
    const auto [first, last] = std::ranges::minmax(points, {}, &Vec2::x);
    if (!varies(first.x, last.x)) return std::nullopt;
    const auto mean = [&](const auto& of) {
        double sum = 0.0;
        for (const Vec2 point : points) sum += of(double{point.x}, double{point.y});
        return sum / static_cast<double>(points.size());
    };
    const double middle = mean([](double x, double) { return x; });
    const double level = mean([](double, double y) { return y; });
    const double variance = mean([&](double x, double) { return (x - middle) * (x - middle); });
    double slope = mean([&](double x, double y) { return (x - middle) * (y - level); }) / variance;
    if (degree == 1) return Polynomial{{level - slope * middle, slope, 0.0}};

    const double skew = mean([&](double x, double) { return std::pow(x - middle, 3); }) / variance;
    const auto bowl = [&](double x) { return (x - middle) * (x - middle - skew) - variance; };
    const double depth = mean([&](double x, double) { return bowl(x) * bowl(x); });
    if (depth < 1e-12 * variance * variance) return std::nullopt;
    const double bend = mean([&](double x, double y) { return bowl(x) * (y - level); }) / depth;
    slope -= bend * skew;
    return Polynomial{
        {level - bend * variance - middle * (slope - bend * middle), slope - 2 * bend * middle, bend}};
}

std::optional<double> period_of(std::span<const Vec2> points) {
    if (points.empty()) return std::nullopt;
    const auto [low, high] = std::ranges::minmax(points, {}, &Vec2::y);
    if (!varies(low.y, high.y)) return std::nullopt;
    double level = 0.0;
    for (const Vec2 point : points) level += point.y / static_cast<double>(points.size());
    // A damped swing crosses a level that is a little off ever later one way, and ever sooner the other.
    double span = 0.0;
    std::size_t cycles = 0;
    for (const double way : {1.0, -1.0}) {
        const std::vector<double> places = rises_through(points, level, 0.03 * (high.y - low.y), way);
        if (places.empty()) continue;
        span += places.back() - places.front();
        cycles += places.size() - 1;
    }
    return cycles > 0 ? std::optional(span / static_cast<double>(cycles)) : std::nullopt;
}

}  // namespace carom::sandbox
