#pragma once

// The part of a snapshot that every later release reads: definitions, motion and handles.

#include <vector>

#include "snapshot/frame.hpp"
#include "state/state.hpp"

namespace carom::detail::snapshot {

/// The places of the living bodies or joints, in rising order.
template <class Item>
std::vector<Index> living_places(const std::vector<Item>& items) {
    std::vector<Index> places;
    places.reserve(items.size());
    for (Index i = 0; i < items.size(); ++i) {
        if (items[i].alive) places.push_back(i);
    }
    return places;
}

void write_named_part(Writer& writer, const State& state);

/// Fills a new state, with its shapes in the order of their bodies. What is left to do is the work of
/// `read_caches` or `start_afresh`: sleep, boxes, pairs and the lists of joints.
void read_named_part(Reader& reader, State& state);

}  // namespace carom::detail::snapshot
