#include "games/sandbox/screens/trapezoids.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace carom::ui::scene_editor {
namespace {

struct SweptEdge {
    Vec2 left;
    Vec2 right;
    const SweptEdge* partner = nullptr;  ///< The far side of the trapezoid that it is the near side of.
    float since = 0.0f;                  ///< The x at which that began.

    double slope() const { return (double{right.y} - left.y) / (double{right.x} - left.x); }
    double y_at(float x) const { return left.y + slope() * (double{x} - left.x); }
    Vec2 at(float x) const { return {x, static_cast<float>(y_at(x))}; }
};

/// By their left ends. An upright edge bounds no area of its own.
std::vector<SweptEdge> swept_edges(std::span<const Vec2> corners) {
    std::vector<SweptEdge> edges;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[(i + 1) % corners.size()];
        if (from.x < to.x) edges.push_back({from, to});
        if (to.x < from.x) edges.push_back({to, from});
    }
    std::ranges::sort(edges, {}, [](const SweptEdge& edge) { return edge.left.x; });
    return edges;
}

}  // namespace

/// A line sweeps to the right. The edges that it crosses pair off, by rising y, around the inside, and each
/// pair makes one trapezoid for as long as it lasts.
std::vector<Trapezoid> trapezoids_of(std::span<const Vec2> corners) {
    std::vector<SweptEdge> edges = swept_edges(corners);
    std::vector<float> stops;
    for (const SweptEdge& edge : edges) stops.insert(stops.end(), {edge.left.x, edge.right.x});
    std::ranges::sort(stops);
    stops.erase(std::unique(stops.begin(), stops.end()), stops.end());

    std::vector<Trapezoid> pieces;
    std::vector<SweptEdge*> crossed;
    auto next = edges.begin();
    for (const float x : stops) {
        const auto pair_off = [&](SweptEdge& edge, const SweptEdge* partner) {
            if (edge.partner == partner) return;
            if (const SweptEdge* old = edge.partner)
                pieces.push_back({edge.at(edge.since), edge.at(x), old->at(x), old->at(edge.since)});
            edge.partner = partner;
            edge.since = x;
        };
        const auto has_ended = [x](const SweptEdge* edge) { return edge->right.x <= x; };
        for (SweptEdge* edge : crossed) {
            if (has_ended(edge)) pair_off(*edge, nullptr);
        }
        std::erase_if(crossed, has_ended);
        const auto height = [x](const SweptEdge* edge) { return std::pair(edge->y_at(x), edge->slope()); };
        for (; next != edges.end() && next->left.x == x; ++next)
            crossed.insert(std::ranges::upper_bound(crossed, height(&*next), {}, height), &*next);
        for (std::size_t i = 0; i + 1 < crossed.size(); i += 2) {
            pair_off(*crossed[i], crossed[i + 1]);
            pair_off(*crossed[i + 1], nullptr);
        }
    }
    return pieces;
}

}  // namespace carom::ui::scene_editor
