#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <carom/math.hpp>

#include "draw/colour.hpp"
#include "draw/mask.hpp"

namespace carom::draw {

/// How a shape is filled. Lengths are in the units of the current `Space`.
struct Paint {
    Colour colour;
    std::optional<Colour> bottom;  ///< Makes a gradient from `colour` at the top.
    float corner = 0.0f;           ///< Radius of a box's corners.
    float outline = 0.0f;          ///< If positive, only a rim this thick is drawn, inside the edge.
    float glow = 0.0f;             ///< If positive, the shape is light that fades out this far past the edge.
};

/// Maps the coordinates that a picture is drawn in to pixels, y down.
struct Space {
    Vec2 origin{};
    float scale = 1.0f;

    Vec2 to_pixels(Vec2 point) const { return origin + point * scale; }
    Vec2 from_pixels(Vec2 pixel) const { return (pixel - origin) / scale; }
    Aabb to_pixels(const Aabb& box) const { return {to_pixels(box.min), to_pixels(box.max)}; }
    Aabb from_pixels(const Aabb& box) const { return {from_pixels(box.min), from_pixels(box.max)}; }

    /// The space that shows `content` whole, centred and as large as fits in `pixels`.
    static Space fitting(const Aabb& content, const Aabb& pixels);
};

/// Premultiplied RGBA. Colour with no alpha adds light.
using PackedColour = std::array<std::uint8_t, 4>;

/// One instanced quad, in pixels: a signed-distance box or a glyph.
struct Quad {
    Vec2 centre;
    Vec2 half_size;
    Vec2 turn;
    std::array<float, 4> detail;  ///< A box's corner, outline and glow; a glyph's corners in its mask.
    PackedColour top;
    PackedColour bottom;
};

struct Vertex {
    Vec2 position;
    PackedColour colour;
};

/// A run of quads or vertices that one draw call shows.
struct Batch {
    enum class Kind : std::uint8_t { boxes, glyphs, triangles };
    Kind kind;
    const Mask* mask;
    Aabb clip;
    int first;
    int count;
};

/// A frame's picture as plain data, back to front. It knows nothing of OpenGL.
class DrawList {
public:
    /// What `Layer` saves and restores.
    struct State {
        Space space;
        Aabb clip;  ///< Pixels.
        float opacity = 1.0f;
    };

    void reset(Vec2 size_in_pixels, Colour background);

    void box(const Aabb& bounds, const Paint& paint);
    /// `turn` is the `direction` of the box's x axis.
    void box(Vec2 centre, Vec2 half_size, Vec2 turn, const Paint& paint);
    void circle(Vec2 centre, float radius, Paint paint);
    /// A stroke with round ends.
    void line(Vec2 from, Vec2 to, float width, Paint paint);
    /// Dashes and gaps are each `dash` long; `phase` slides them toward `to`.
    void dashed_line(Vec2 from, Vec2 to, float width, float dash, float phase, const Paint& paint);

    /// A rectangle snapped to whole pixels and at least one thick: the cheap way to cover a large area.
    void fill(const Aabb& bounds, Colour top, std::optional<Colour> bottom = {});
    /// A convex polygon. Its edges are not antialiased, so stroke them with `line`.
    void polygon(std::span<const Vec2> corners, Colour colour);

    /// The part `source` of a mask, tinted and stretched over `pixels`. It ignores the current space.
    void stamp(const Mask& mask, const Aabb& source, const Aabb& pixels, Colour colour, bool as_light);

    /// Turns the batches from `first` on upside down about a pixel, for someone who sits opposite.
    void turn_over(std::size_t first, Vec2 pivot);

    const Space& space() const { return state_.space; }
    /// In pixels.
    const Aabb& clip() const { return state_.clip; }
    Vec2 size() const { return size_; }
    Colour background() const { return background_; }
    const std::vector<Quad>& quads() const { return quads_; }
    const std::vector<Vertex>& vertices() const { return vertices_; }
    const std::vector<Batch>& batches() const { return batches_; }

private:
    friend class Layer;
    PackedColour pack(Colour colour, bool as_light = false) const;
    /// Counts the element about to be added at `index` into the last batch, or starts a new one.
    void extend(Batch::Kind kind, const Mask* mask, std::size_t index);
    void flat_vertex(Vec2 pixel, Colour colour);

    State state_;
    Vec2 size_;
    Colour background_;
    std::vector<Quad> quads_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
};

/// Changes a list's space, clip or opacity until the end of the enclosing block.
class Layer {
public:
    explicit Layer(DrawList& list) : state_(list.state_), saved_(list.state_) {}
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    ~Layer() { state_ = saved_; }

    Layer& use(const Space& space);
    Layer& shift(Vec2 offset);
    /// Narrows the clip to `bounds`, given in the current space.
    Layer& clip(const Aabb& bounds);
    Layer& fade(float factor);

private:
    DrawList::State& state_;
    DrawList::State saved_;
};

}  // namespace carom::draw
