#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "draw/draw_list.hpp"

namespace carom::draw {

/// Shows a `DrawList` through OpenGL ES 3.0 or WebGL 2. Its objects live and die with the context that
/// was current when it was made. It holds no state worth keeping: after a lost context, make another.
class Renderer {
public:
    /// Throws `std::runtime_error`, with the driver's log, if a shader is refused.
    Renderer();

    void render(const DrawList& list);

    /// The frame just rendered, as RGB rows from the top down.
    static std::vector<std::uint8_t> read_pixels(int width, int height);

private:
    struct Program {
        unsigned id = 0;
        int pixels = -1;
        int texel = -1;
    };
    struct Texture {
        const Mask* mask = nullptr;
        unsigned id = 0;
        int width = 0;
        int height = 0;
        std::uint64_t revision = 0;
    };

    static Program link(const char* vertex, const char* fragment, bool masked);
    void bind(const Mask& mask);
    void draw_quads(const Batch& batch) const;

    std::array<Program, 3> programs_;    ///< By `Batch::Kind`.
    std::array<unsigned, 2> layouts_{};  ///< Quads, then vertices.
    std::array<unsigned, 2> buffers_{};
    std::vector<Texture> textures_;
};

}  // namespace carom::draw
