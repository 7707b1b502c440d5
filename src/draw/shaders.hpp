#pragma once

// GLSL ES 3.00. Each batch kind has a small program of its own, because a software rasteriser pays
// for every branch of a shared one on every pixel. MASKED is defined for the kinds that sample a mask.

namespace carom::draw::shaders {

inline constexpr const char* quad_vertex = R"(
uniform vec2 pixels;
layout(location = 0) in vec4 place;  // centre, half size
layout(location = 1) in vec2 turn;
layout(location = 2) in vec4 detail;
layout(location = 3) in vec4 top;
layout(location = 4) in vec4 bottom;
out vec2 point;
out vec4 colour;
flat out vec2 inner;
flat out vec3 edge;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
#ifdef MASKED
    vec2 local = (corner * 2.0 - 1.0) * place.zw;
    point = mix(detail.xy, detail.zw, corner);
#else
    // A glow's quad ends where its light, which falls with the cube, drops under one step of 8 bits.
    vec3 light = max(top.rgb, bottom.rgb);
    float seen = 1.0 - pow(1.0 / max(255.0 * max(light.r, max(light.g, light.b)), 1.0), 1.0 / 3.0);
    vec2 local = (corner * 2.0 - 1.0) * (place.zw + max(detail.z * seen, 0.5));
    point = local;
#endif
    inner = place.zw - detail.x;
    edge = vec3(detail.x, detail.y > 0.0 ? detail.y : 1e6, detail.z > 0.0 ? 1.0 / detail.z : 0.0);
    colour = mix(top, bottom, corner.y);
    vec2 pixel = place.xy + turn * local.x + vec2(-turn.y, turn.x) * local.y;
    gl_Position = vec4((pixel / pixels * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

inline constexpr const char* triangle_vertex = R"(
uniform vec2 pixels;
layout(location = 0) in vec2 place;
layout(location = 3) in vec4 tint;
out vec2 point;
out vec4 colour;

void main() {
    point = place;
    colour = tint;
    gl_Position = vec4((place / pixels * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

/// Coverage from the signed distance to a rounded box (the formula is Inigo Quilez's).
inline constexpr const char* box_fragment = R"(
in vec2 point;
in vec4 colour;
flat in vec2 inner;  // half size less the corner radius
flat in vec3 edge;   // corner radius, rim thickness, 1 / glow or 0
out vec4 result;

void main() {
    vec2 beyond = abs(point) - inner;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - edge.x;
    outside = max(outside, -outside - edge.y);
    float light = clamp(1.0 - outside * edge.z, 0.0, 1.0);
    result = colour * (edge.z > 0.0 ? light * light * light : clamp(0.5 - outside, 0.0, 1.0));
})";

inline constexpr const char* plain_fragment = R"(
uniform sampler2D mask;
uniform vec2 texel;
in vec2 point;
in vec4 colour;
out vec4 result;

void main() {
#ifdef MASKED
    result = colour * texture(mask, point * texel).r;
#else
    result = colour;
#endif
})";

}  // namespace carom::draw::shaders
