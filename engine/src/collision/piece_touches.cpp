// An outline touches a shape for as long as any of its pieces does.

#include <algorithm>
#include <tuple>

#include "collision/phases.hpp"

namespace carom::detail {

bool count_piece_touch(State& state, const Pair& pair) {
    PieceTouch touch{state.shape_records[pair.shape_a].id, state.shape_records[pair.shape_b].id, 1,
                     pair.sensor};
    if (pair.sensor && !state.shapes[pair.shape_a].sensor) std::swap(touch.a, touch.b);
    const auto rank = [](const PieceTouch& of) {
        return std::tuple{std::min(of.a, of.b), std::max(of.a, of.b), of.sensor};
    };
    std::vector<PieceTouch>& touches = state.piece_touches;
    const auto place = std::partition_point(
        touches.begin(), touches.end(), [&](const PieceTouch& other) { return rank(other) < rank(touch); });
    if (place != touches.end() && rank(*place) == rank(touch)) {
        place->pairs = pair.touching ? place->pairs + 1 : place->pairs - 1;
        return false;
    }
    if (pair.touching) touches.insert(place, touch);
    return pair.touching;
}

void end_piece_touches(State& state) {
    std::erase_if(state.piece_touches, [&state](const PieceTouch& touch) {
        if (touch.pairs > 0) return false;
        state.events.push_back(
            {touch.sensor ? TouchKind::sensor_left : TouchKind::contact_ended, touch.a, touch.b});
        return true;
    });
}

}  // namespace carom::detail
