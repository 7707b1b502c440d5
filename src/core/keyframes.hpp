#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <iterator>
#include <utility>

namespace carom {

/// Which keyframes stay when not all can.
enum class Spacing : std::uint8_t {
    even,    ///< For seeking to anywhere.
    by_age,  ///< Close together near the latest, and ever further apart toward the first.
};

/// Copies of a game by tick. To rewind is to take the last one before a tick and repeat the inputs since.
template <class G>
class Keyframes {
public:
    struct Keyframe {
        std::int64_t tick = 0;
        G game;
        std::size_t cost = 1;  ///< In the unit of the budget.
        bool cut = false;      ///< No inputs lead to it from an earlier one, so thinning spares it.
    };

    explicit Keyframes(Spacing spacing) : spacing_(spacing) {}

    /// It becomes the last, in place of any at its tick or later.
    void add(Keyframe keyframe) {
        forget_after(keyframe.tick - 1);
        cost_ += keyframe.cost;
        all_.push_back(std::move(keyframe));
    }

    void forget_after(std::int64_t tick) {
        for (; !all_.empty() && all_.back().tick > tick; all_.pop_back()) cost_ -= all_.back().cost;
    }

    /// Drops those that no tick from `tick` on needs.
    void forget_before(std::int64_t tick) {
        for (; all_.size() > 1 && all_[1].tick <= tick; all_.pop_front()) cost_ -= all_.front().cost;
    }

    /// Drops those that are missed least until the rest are within `budget`, and returns whether they are.
    /// The first, the last and the cuts stay whatever they cost.
    bool thin_to(std::size_t budget) {
        while (cost_ > budget) {
            std::size_t least = 0;
            for (std::size_t i = 1; i + 1 < all_.size(); ++i) {
                if (!all_[i].cut && (least == 0 || loss(i) < loss(least))) least = i;
            }
            if (least == 0) return false;
            cost_ -= all_[least].cost;
            all_.erase(all_.begin() + static_cast<std::ptrdiff_t>(least));
        }
        return true;
    }

    /// The last that is not after `tick`, which must not be before the first.
    const Keyframe& at_or_before(std::int64_t tick) const {
        return *std::prev(std::ranges::upper_bound(all_, tick, {}, &Keyframe::tick));
    }
    const Keyframe& operator[](std::size_t index) const { return all_[index]; }
    const Keyframe& first() const { return all_.front(); }
    const Keyframe& last() const { return all_.back(); }
    std::size_t size() const { return all_.size(); }
    std::size_t cost() const { return cost_; }

private:
    /// The gap that dropping a keyframe would leave.
    double loss(std::size_t index) const {
        const auto gap = static_cast<double>(all_[index + 1].tick - all_[index - 1].tick);
        return spacing_ == Spacing::even ? gap : gap / static_cast<double>(last().tick - all_[index].tick);
    }

    Spacing spacing_;
    std::deque<Keyframe> all_;
    std::size_t cost_ = 0;
};

}  // namespace carom
