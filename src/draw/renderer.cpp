#include "draw/renderer.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>

#include <GLES3/gl3.h>

#include "draw/shaders.hpp"

namespace carom::draw {
namespace {

void attach_shader(GLuint program, GLenum stage, const char* body, bool masked) {
    const std::array parts{"#version 300 es\nprecision highp float;\n", masked ? "#define MASKED\n" : "",
                           body};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, parts.size(), parts.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

template <class Element>
void point_attribute(GLuint location, GLint count, GLenum type, std::size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into the buffer as a pointer.
    const auto* pointer = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, sizeof(Element), pointer);
}

template <class Element>
void upload(GLuint buffer, const std::vector<Element>& elements) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(),
                 GL_STREAM_DRAW);
}

}  // namespace

Renderer::Program Renderer::link(const char* vertex, const char* fragment, bool masked) {
    const GLuint id = glCreateProgram();
    attach_shader(id, GL_VERTEX_SHADER, vertex, masked);
    attach_shader(id, GL_FRAGMENT_SHADER, fragment, masked);
    glLinkProgram(id);
    GLint linked = GL_FALSE;
    glGetProgramiv(id, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(id, log.size(), nullptr, log.data());
        throw std::runtime_error(std::string("the graphics driver refused a shader: ") + log.data());
    }
    return {id, glGetUniformLocation(id, "pixels"), glGetUniformLocation(id, "texel")};
}

Renderer::Renderer()
    : programs_{link(shaders::quad_vertex, shaders::box_fragment, false),
                link(shaders::quad_vertex, shaders::plain_fragment, true),
                link(shaders::triangle_vertex, shaders::plain_fragment, false)} {
    glGenVertexArrays(2, layouts_.data());
    glGenBuffers(2, buffers_.data());

    glBindVertexArray(layouts_[0]);
    for (GLuint location = 0; location < 5; ++location) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, 1);
    }

    glBindVertexArray(layouts_[1]);
    glBindBuffer(GL_ARRAY_BUFFER, buffers_[1]);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(3);
    point_attribute<Vertex>(0, 2, GL_FLOAT, offsetof(Vertex, position));
    point_attribute<Vertex>(3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

void Renderer::bind(const Mask& mask) {
    auto texture = std::ranges::find(textures_, &mask, &Texture::mask);
    if (texture == textures_.end()) {
        texture = textures_.insert(texture, {.mask = &mask});
        glGenTextures(1, &texture->id);
    }
    glBindTexture(GL_TEXTURE_2D, texture->id);
    if (texture->revision == mask.revision) return;
    if (texture->width != mask.width || texture->height != mask.height) {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, mask.width, mask.height, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, mask.width, mask.rows_used, GL_RED, GL_UNSIGNED_BYTE,
                    mask.pixels.data());
    *texture = {&mask, texture->id, mask.width, mask.height, mask.revision};
}

void Renderer::draw_quads(const Batch& batch) const {
    // OpenGL ES 3.0 cannot start at a given instance, so the attributes are pointed at the first one.
    const std::size_t start = batch.first * sizeof(Quad);
    glBindVertexArray(layouts_[0]);
    glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
    point_attribute<Quad>(0, 4, GL_FLOAT, start + offsetof(Quad, centre));
    point_attribute<Quad>(1, 2, GL_FLOAT, start + offsetof(Quad, turn));
    point_attribute<Quad>(2, 4, GL_FLOAT, start + offsetof(Quad, detail));
    point_attribute<Quad>(3, 4, GL_UNSIGNED_BYTE, start + offsetof(Quad, top));
    point_attribute<Quad>(4, 4, GL_UNSIGNED_BYTE, start + offsetof(Quad, bottom));
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, batch.count);
}

void Renderer::render(const DrawList& list) {
    const auto whole = [](float pixels) { return static_cast<GLint>(pixels); };
    const Vec2 size = list.size();
    glViewport(0, 0, whole(size.x), whole(size.y));
    glDisable(GL_SCISSOR_TEST);
    glClearColor(list.background().r, list.background().g, list.background().b, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    upload(buffers_[0], list.quads());
    upload(buffers_[1], list.vertices());

    for (const Batch& batch : list.batches()) {
        const Program& program = programs_.at(static_cast<std::size_t>(batch.kind));
        glUseProgram(program.id);
        glUniform2f(program.pixels, size.x, size.y);
        if (batch.mask != nullptr) {
            bind(*batch.mask);
            glUniform2f(program.texel, 1.0f / static_cast<float>(batch.mask->width),
                        1.0f / static_cast<float>(batch.mask->height));
        }
        const Aabb& clip = batch.clip;
        glScissor(whole(clip.min.x), whole(size.y - clip.max.y), whole(clip.size().x), whole(clip.size().y));
        if (batch.kind == Batch::Kind::boxes || batch.kind == Batch::Kind::glyphs) {
            draw_quads(batch);
        } else {
            glBindVertexArray(layouts_[1]);
            glDrawArrays(GL_TRIANGLES, batch.first, batch.count);
        }
    }
}

std::vector<std::uint8_t> Renderer::read_pixels(int width, int height) {
    const auto row_length = static_cast<std::size_t>(width);
    std::vector<std::uint8_t> rgba(row_length * height * 4);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    std::vector<std::uint8_t> rgb(row_length * height * 3);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            std::copy_n(&rgba[((height - 1 - y) * row_length + x) * 4], 3, &rgb[(y * row_length + x) * 3]);
        }
    }
    return rgb;
}

}  // namespace carom::draw
