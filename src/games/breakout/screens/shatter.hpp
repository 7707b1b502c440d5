#pragma once

#include <vector>

#include "draw/draw_list.hpp"
#include "games/breakout/rules/view.hpp"

namespace carom::ui {

/// The ending of a lost game: each remaining brick bursts into small balls that bounce round the field.
class Shatter {
public:
    struct Shard {
        Vec2 position;
        Vec2 velocity;
        float radius;
        draw::Colour colour;
    };

    static constexpr int shards_per_brick = 8;
    /// A level of more bricks than this allows for gives fewer shards from each.
    static constexpr int most_shards = 4000;

    explicit Shatter(const breakout::View& view);

    void advance(float seconds);
    void draw(draw::DrawList& list) const;
    const std::vector<Shard>& shards() const { return shards_; }

private:
    Vec2 field_;
    std::vector<Shard> shards_;
};

}  // namespace carom::ui
