#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

namespace carom::detail {

/// `less` must leave no two items tied unless they are equal, since the standard libraries order ties each in
/// their own way.
template <class Item, class Less = std::less<>>
void sort_all(std::vector<Item>& items, Less less = {}) {
#ifdef __OPTIMIZE_SIZE__
    // Shell's sort: std::sort is 3 kB of code for each type of item, which counts in a download.
    for (std::size_t gap = items.size(); gap > 1;) {
        gap = (gap / 3) | 1U;
        for (std::size_t i = gap; i < items.size(); ++i) {
            const Item item = items[i];
            std::size_t place = i;
            for (; place >= gap && less(item, items[place - gap]); place -= gap)
                items[place] = items[place - gap];
            items[place] = item;
        }
    }
#else
    std::sort(items.begin(), items.end(), less);
#endif
}

}  // namespace carom::detail
