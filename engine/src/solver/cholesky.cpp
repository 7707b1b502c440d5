#include "solver/cholesky.hpp"

namespace carom::detail {
namespace {

using Matrix3 = std::array<Twist, 3>;

void add_outer(Matrix3& sum, const Twist& left, const Twist& right) {
    sum[0] += right * left.linear.x;
    sum[1] += right * left.linear.y;
    sum[2] += right * left.angular;
}

CAROM_INLINE Twist product(const Matrix3& matrix, const Twist& v) {
    return {{dot(matrix[0], v), dot(matrix[1], v)}, dot(matrix[2], v)};
}

/// Leaves the factor in the lower triangle, with the reciprocals of its diagonal. A zero there takes the turn
/// of a body that cannot turn out of the system.
void factor_block(Matrix3& m, const Inertia& floor) {
    m[0].linear.x = 1.0 / root(most(m[0].linear.x, floor.linear));
    m[1].linear.x *= m[0].linear.x;
    m[2].linear.x *= m[0].linear.x;
    m[1].linear.y = 1.0 / root(most(m[1].linear.y - m[1].linear.x * m[1].linear.x, floor.linear));
    m[2].linear.y = (m[2].linear.y - m[2].linear.x * m[1].linear.x) * m[1].linear.y;
    m[2].angular =
        floor.turns() ? 1.0 / root(most(m[2].angular - dot(m[2].linear, m[2].linear), floor.angular)) : 0.0;
}

Twist forward(const Matrix3& lower, const Twist& v) {
    const double x = v.linear.x * lower[0].linear.x;
    const double y = (v.linear.y - lower[1].linear.x * x) * lower[1].linear.y;
    return {{x, y}, (v.angular - dot(lower[2].linear, Vec2d{x, y})) * lower[2].angular};
}

Twist backward(const Matrix3& lower, const Twist& v) {
    const double z = v.angular * lower[2].angular;
    const double y = (v.linear.y - lower[2].linear.y * z) * lower[1].linear.y;
    return {{(v.linear.x - lower[1].linear.x * y - lower[2].linear.x * z) * lower[0].linear.x, y}, z};
}

void subtract_product(Matrix3& from, const Matrix3& left, const Matrix3& right_transposed) {
    for (int i = 0; i < 3; ++i) from[i] -= product(right_transposed, left[i]);
}

}  // namespace

void Cholesky::clear(std::span<const Inertia> masses) {
    diagonal_.resize(masses.size());
    for (std::size_t i = 0; i < masses.size(); ++i) {
        diagonal_[i] = {Twist{{masses[i].linear, 0.0}}, Twist{{0.0, masses[i].linear}},
                        Twist{{}, masses[i].angular}};
    }
    off_diagonal_.assign(graph.edges(), {});
}

void Cholesky::add(Index node, const Twist& row, double weight) {
    add_outer(diagonal_[node], row * weight, row);
}

void Cholesky::couple(Index edge, Index p, const Twist& on_p, Index q, const Twist& on_q, double weight) {
    const bool p_later = graph.rank(p) > graph.rank(q);
    add_outer(off_diagonal_[edge], (p_later ? on_p : on_q) * weight, p_later ? on_q : on_p);
}

void Cholesky::factor(std::span<const Inertia> masses) {
    const Index* fill = graph.fill().data();
    for (const Elimination::Pivot& pivot : graph.pivots()) {
        if (masses[pivot.node].linear == 0.0) {
            diagonal_[pivot.node] = {};
            continue;
        }
        factor_block(diagonal_[pivot.node], masses[pivot.node]);
        const auto others = graph.after(pivot);
        for (std::size_t i = 0; i < others.size(); ++i) {
            Matrix& own = off_diagonal_[others[i].edge];
            for (Twist& row : own) row = forward(diagonal_[pivot.node], row);
            subtract_product(diagonal_[others[i].node], own, own);
            for (std::size_t j = 0; j < i; ++j) {
                const Matrix& other = off_diagonal_[others[j].edge];
                const bool later = graph.rank(others[i].node) > graph.rank(others[j].node);
                subtract_product(off_diagonal_[*fill++], later ? own : other, later ? other : own);
            }
        }
    }
}

void Cholesky::solve(std::span<Twist> in_place) const {
    const auto pivots = graph.pivots();
    for (const Elimination::Pivot& pivot : pivots) {
        const Twist own = in_place[pivot.node] = forward(diagonal_[pivot.node], in_place[pivot.node]);
        for (const auto& other : graph.after(pivot))
            in_place[other.node] -= product(off_diagonal_[other.edge], own);
    }
    for (auto pivot = pivots.rbegin(); pivot != pivots.rend(); ++pivot) {
        Twist own = in_place[pivot->node];
        for (const auto& other : graph.after(*pivot)) {
            const Matrix& block = off_diagonal_[other.edge];
            const Twist& known = in_place[other.node];
            own -= block[0] * known.linear.x + block[1] * known.linear.y + block[2] * known.angular;
        }
        in_place[pivot->node] = backward(diagonal_[pivot->node], own);
    }
}

}  // namespace carom::detail
