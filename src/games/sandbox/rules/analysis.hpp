#pragma once

#include <array>
#include <optional>
#include <span>

#include <carom/math.hpp>

namespace carom::sandbox {

struct Polynomial {
    std::array<double, 3> coefficients{};  ///< Of 1, x and x².

    double at(double x) const { return coefficients[0] + x * (coefficients[1] + x * coefficients[2]); }
};

/// By least squares, of degree 1 or 2. Nothing if the points do not settle it.
std::optional<Polynomial> fit_polynomial(std::span<const Vec2> points, int degree);

/// The mean distance in x from one crossing of the middle level to the next in the same direction. Nothing
/// until there is a whole cycle. The points are in order of x.
std::optional<double> period_of(std::span<const Vec2> points);

}  // namespace carom::sandbox
