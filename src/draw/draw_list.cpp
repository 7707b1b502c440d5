#include "draw/draw_list.hpp"

#include <algorithm>
#include <cmath>

namespace carom::draw {
namespace {

Vec2 snapped(Vec2 pixel) {
    return {std::round(pixel.x), std::round(pixel.y)};
}

}  // namespace

Space Space::fitting(const Aabb& content, const Aabb& pixels) {
    const float fit = std::min(pixels.size().x / content.size().x, pixels.size().y / content.size().y);
    const float scale = std::max(fit, 1e-3f);
    return {snapped(pixels.centre() - content.centre() * scale), scale};
}

void DrawList::reset(Vec2 size_in_pixels, Colour background) {
    size_ = size_in_pixels;
    background_ = background;
    state_ = {.clip = {{}, size_}};
    quads_.clear();
    vertices_.clear();
    batches_.clear();
}

PackedColour DrawList::pack(Colour colour, bool as_light) const {
    const float alpha = std::clamp(colour.a * state_.opacity, 0.0f, 1.0f);
    const auto byte = [alpha](float part) {
        return static_cast<std::uint8_t>(std::lrint(std::clamp(part, 0.0f, 1.0f) * alpha * 255.0f));
    };
    return {byte(colour.r), byte(colour.g), byte(colour.b), byte(as_light ? 0.0f : 1.0f)};
}

void DrawList::extend(Batch::Kind kind, const Mask* mask, std::size_t index) {
    if (batches_.empty() || batches_.back().kind != kind || batches_.back().mask != mask ||
        batches_.back().clip != state_.clip) {
        batches_.push_back({kind, mask, state_.clip, static_cast<int>(index), 0});
    }
    ++batches_.back().count;
}

void DrawList::box(const Aabb& bounds, const Paint& paint) {
    box(bounds.centre(), bounds.size() * 0.5f, {1.0f, 0.0f}, paint);
}

void DrawList::box(Vec2 centre, Vec2 half_size, Vec2 turn, const Paint& paint) {
    const float scale = state_.space.scale;
    const Vec2 pixel = state_.space.to_pixels(centre);
    const Vec2 half = half_size * scale;
    const float reach = half.x + half.y + paint.glow * scale + 1.0f;
    if (!state_.clip.grown(reach).contains(pixel)) return;

    const bool as_light = paint.glow > 0.0f;
    const float corner = std::min({paint.corner * scale, half.x, half.y});
    extend(Batch::Kind::boxes, nullptr, quads_.size());
    quads_.push_back({pixel,
                      half,
                      turn,
                      {corner, paint.outline * scale, paint.glow * scale, 0.0f},
                      pack(paint.colour, as_light),
                      pack(paint.bottom.value_or(paint.colour), as_light)});
}

void DrawList::circle(Vec2 centre, float radius, Paint paint) {
    paint.corner = radius;
    box(centre, {radius, radius}, {1.0f, 0.0f}, paint);
}

void DrawList::line(Vec2 from, Vec2 to, float width, Paint paint) {
    const float span = length(to - from);
    paint.corner = width;
    box(mix(from, to, 0.5f), Vec2{span + width, width} * 0.5f, span > 0.0f ? (to - from) / span : Vec2{1, 0},
        paint);
}

void DrawList::dashed_line(Vec2 from, Vec2 to, float width, float dash, float phase, const Paint& paint) {
    constexpr int most_dashes = 1000;
    const float span = length(to - from);
    const Vec2 along = normalized(to - from);
    float start = std::fmod(phase, 2.0f * dash) - 2.0f * dash;
    for (int i = 0; i < most_dashes && start < span; ++i, start += 2.0f * dash) {
        if (start + dash <= 0.0f) continue;
        line(from + along * std::max(start, 0.0f), from + along * std::min(start + dash, span), width, paint);
    }
}

void DrawList::flat_vertex(Vec2 pixel, Colour colour) {
    extend(Batch::Kind::triangles, nullptr, vertices_.size());
    vertices_.push_back({pixel, pack(colour)});
}

void DrawList::fill(const Aabb& bounds, Colour top, std::optional<Colour> bottom) {
    const Vec2 min = snapped(state_.space.to_pixels(bounds.min));
    const Vec2 far = snapped(state_.space.to_pixels(bounds.max));
    const Vec2 max{std::max(far.x, min.x + 1.0f), std::max(far.y, min.y + 1.0f)};
    for (const Vec2 corner : {min, {max.x, min.y}, max, min, max, {min.x, max.y}}) {
        flat_vertex(corner, corner.y == min.y ? top : bottom.value_or(top));
    }
}

void DrawList::polygon(std::span<const Vec2> corners, Colour colour) {
    for (std::size_t i = 2; i < corners.size(); ++i) {
        for (const Vec2 corner : {corners[0], corners[i - 1], corners[i]}) {
            flat_vertex(state_.space.to_pixels(corner), colour);
        }
    }
}

void DrawList::stamp(const Mask& mask, const Aabb& source, const Aabb& pixels, Colour colour, bool as_light) {
    if (!state_.clip.overlaps(pixels)) return;
    const PackedColour packed = pack(colour, as_light);
    extend(Batch::Kind::glyphs, &mask, quads_.size());
    quads_.push_back({pixels.centre(),
                      pixels.size() * 0.5f,
                      {1.0f, 0.0f},
                      {source.min.x, source.min.y, source.max.x, source.max.y},
                      packed,
                      packed});
}

void DrawList::turn_over(std::size_t first, Vec2 pivot) {
    const auto turned = [pivot](Vec2 pixel) { return pivot * 2.0f - pixel; };
    for (Batch& batch : std::span(batches_).subspan(first)) {
        batch.clip = {turned(batch.clip.max), turned(batch.clip.min)};
        for (int i = batch.first; i < batch.first + batch.count; ++i) {
            if (batch.kind == Batch::Kind::triangles) {
                vertices_[i].position = turned(vertices_[i].position);
            } else {
                quads_[i].centre = turned(quads_[i].centre);
                quads_[i].turn = -quads_[i].turn;
            }
        }
    }
}

Layer& Layer::use(const Space& space) {
    state_.space = space;
    return *this;
}

Layer& Layer::shift(Vec2 offset) {
    state_.space.origin += offset * state_.space.scale;
    return *this;
}

Layer& Layer::clip(const Aabb& bounds) {
    const Aabb& old = state_.clip;
    const auto inside = [&](Vec2 point) {
        const Vec2 pixel = snapped(state_.space.to_pixels(point));
        return Vec2{std::clamp(pixel.x, old.min.x, old.max.x), std::clamp(pixel.y, old.min.y, old.max.y)};
    };
    const Vec2 min = inside(bounds.min);
    const Vec2 max = inside(bounds.max);
    state_.clip = {min, {std::max(min.x, max.x), std::max(min.y, max.y)}};
    return *this;
}

Layer& Layer::fade(float factor) {
    state_.opacity *= factor;
    return *this;
}

}  // namespace carom::draw
