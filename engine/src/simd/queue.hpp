#pragma once

#include <array>
#include <span>
#include <vector>

#include "simd/index.hpp"

namespace carom::detail {

/// A phase takes so many bodies or pairs through all its kernels at a time, while they are in the cache.
inline constexpr Index items_at_once = 256;

/// So few pairs are quicker one by one than through a kernel.
inline constexpr std::size_t few_pairs = 3;

/// Some of those, picked without a branch, since the kinds come in no order.
class Queue {
public:
    void add_if(bool wanted, Index item) {
        items_[count_] = item;
        count_ += wanted ? 1 : 0;
    }

    std::span<const Index> items() const { return {items_.data(), count_}; }

private:
    std::array<Index, items_at_once + 1> items_;
    std::size_t count_ = 0;
};

/// What the blocks of a shared loop find. Each has a list of its own, so the order is that of one thread.
template <class Item>
class Findings {
public:
    /// For a loop over so many numbers.
    void begin(Index count, Index block = items_at_once) {
        block_ = block;
        used_ = (count + block - 1) / block;
        if (lists_.size() < used_) lists_.resize(used_);
        for (Index i = 0; i < used_; ++i) lists_[i].items.clear();
    }

    /// That of the block which starts at the given number.
    std::vector<Item>& of_block(Index first) { return lists_[first / block_].items; }

    template <class Visit>
    void for_each(const Visit& visit) const {
        for (Index i = 0; i < used_; ++i) {
            for (const Item& item : lists_[i].items) visit(item);
        }
    }

private:
    struct alignas(64) List {
        std::vector<Item> items;
    };

    std::vector<List> lists_;
    Index block_ = 1;
    Index used_ = 0;
};

}  // namespace carom::detail
