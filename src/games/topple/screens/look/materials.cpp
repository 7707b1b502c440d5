// Each material has a pattern of its own as well as a colour, so that none is told by hue alone.

#include <algorithm>
#include <array>
#include <cmath>

#include "games/topple/screens/look/face.hpp"
#include "games/topple/screens/picture.hpp"

namespace carom::ui::topple_look {
namespace {

using topple::Material;

constexpr float edge_width = 0.055f;

struct Shades {
    Colour light;
    Colour dark;
};

constexpr std::array<Shades, topple::materials.size()> material_shades{{
    {Colour::of(0xf2b76d), Colour::of(0xd08a45)},
    {Colour::of(0xc6c2c0), Colour::of(0x96929c)},
    {Colour::of(0xa8fff0), Colour::of(0x5fd6d8)},
    {Colour::of(0xa5e052), Colour::of(0x62ad3a)},
    {Colour::of(0xf2fbff), Colour::of(0x9fd3f7)},
    {Colour::of(0xf85a3e), Colour::of(0xc42b2b)},
    {Colour::of(0xd9b3ff), Colour::of(0x9160ea)},
    {gem_pink, Colour::of(0xc21e77)},
    {Colour::of(0x73839f), Colour::of(0x4c5873)},
}};

int count_along(float span, float pitch) {
    return std::max(static_cast<int>(std::lround(span / pitch)), 1);
}

/// From -1 to 1: the middle of one of `count` equal cells.
float cell(int index, int count) {
    return (2 * static_cast<float>(index) + 1) / static_cast<float>(count) - 1;
}

/// Anywhere in the box round a face.
Vec2 somewhere(const Face& face, int seed, int which) {
    return face.point(2 * scatter(seed, 2 * which) - 1, 2 * scatter(seed, 2 * which + 1) - 1);
}

void grain(const Face& face, int seed) {
    const Colour vein = Colour::of(0x8a4a1c, 0.45f);
    if (face.is_round()) {
        for (const float share : {0.22f, 0.46f, 0.7f})
            face.pen.ring({0.03f, 0.02f}, face.half.x * share, 0.045f, vein);
        return face.stroke({0.05f, 0}, {face.half.x, 0.1f}, 0.055f, vein);
    }
    const int rows = std::max(count_along(2 * face.half.y, 0.26f), 2);
    const float reach = 1.5f * face.half.x;
    for (int row = -1; row <= rows; ++row) {
        const float y = face.point(0, 0.8f * cell(row, rows)).y;
        if (face.kind == topple::ShapeKind::box && (row < 0 || row == rows)) continue;
        float x = face.middle.x - reach;
        for (int k = 0; x < face.middle.x + reach; ++k) {
            const float run = mix(0.4f, 1.5f, scatter(seed + row, k));
            const float wander = 0.06f * scatter(seed - row, k + 40) - 0.03f;
            face.stroke({x, y - wander}, {x + run, y + wander}, 0.04f, vein, 0.09f);
            x += run + 0.25f;
        }
    }
    const Vec2 knot = face.point(1.4f * scatter(seed, 90) - 0.7f, 0.5f * scatter(seed, 91) - 0.25f);
    if (scatter(seed, 92) < 0.6f && face.depth(knot) > 0.2f) {
        face.pen.box(knot, {0.17f, 0.1f}, {.colour = Colour::of(0xb06c30), .corner = 1});
        face.pen.box(knot, {0.08f, 0.04f}, {.colour = Colour::of(0x74401c), .corner = 1});
    }
}

void masonry(const Face& face, int seed) {
    const Colour mortar = Colour::of(0x4f4a5c, 0.6f);
    const int rows = face.is_round() ? 1 : count_along(2 * face.half.y, 0.75f);
    const int columns = face.is_round() ? 1 : count_along(2 * face.half.x, 1.25f);
    const float height = 1 / static_cast<float>(rows);
    for (int row = 0; row < rows; ++row) {
        const float y = cell(row, rows);
        if (row > 0) face.stroke(face.point(-2, y - height), face.point(2, y - height), 0.05f, mortar, 0.05f);
        for (int column = 0; column < columns; ++column) {
            const float x = cell(column, columns) + (row % 2 == 0 ? 1 / static_cast<float>(columns) : 0);
            face.stroke(face.point(x, y - height), face.point(x, y + height), 0.05f, mortar, 0.05f);
        }
    }
    const int specks = std::min(4 + static_cast<int>(34 * face.half.x * face.half.y), 60);
    for (int i = 0; i < specks; ++i) {
        face.spot(somewhere(face, seed, i), mix(0.028f, 0.062f, scatter(seed + 1, i)),
                  i % 3 == 0 ? white.faded(0.55f) : mortar);
    }
}

void glints(const Face& face, int seed, float seconds) {
    const int count = count_along(2 * face.half.x, 1.8f);
    const Vec2 slant = Vec2{0.7f, 1} * (2 * face.half.y);
    for (int i = 0; i < count; ++i) {
        const Vec2 at = face.point(cell(i, count), 0) - Vec2{0.12f, 0};
        face.stroke(at - slant, at + slant, 0.13f, white.faded(0.62f), 0.11f);
        face.stroke(at - slant + Vec2{0.24f, 0}, at + slant + Vec2{0.24f, 0}, 0.045f, white.faded(0.55f),
                    0.12f);
    }
    const float shine = 1 - std::abs(fraction(seconds / 5 + scatter(seed)) * 16 - 1);
    face.pen.twinkle(face.point(-0.65f, 0.6f), 0.3f * shine, white);
}

void dimples(const Face& face) {
    const Colour hollow = Colour::of(0x2c6a26, 0.7f);
    if (face.is_round()) {
        const int count = std::max(count_along(4.2f * face.half.x, 0.34f), 5);
        for (int i = 0; i < count; ++i)
            face.pen.disc(direction(pi * cell(i, count)) * (0.62f * face.half.x), 0.06f, hollow);
        return face.pen.ring({}, 0.26f * face.half.x, 0.06f, hollow);
    }
    const int rows = count_along(2 * face.half.y - 0.2f, 0.32f);
    const int columns = count_along(2 * face.half.x - 0.2f, 0.32f);
    const Vec2 reach = face.half - Vec2{0.12f, 0.12f};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            face.spot(face.middle + Vec2{reach.x * cell(column, columns), reach.y * cell(row, rows)}, 0.062f,
                      hollow);
    }
}

void frost(const Face& face, int seed) {
    const Colour deep = Colour::of(0x4d9be0, 0.75f);
    const int count = count_along(2 * face.half.x, 1.5f);
    for (int i = 0; i < count; ++i) {
        const Vec2 centre = face.point(cell(i, count), 0);
        const float reach = std::min(face.depth(centre) - 0.11f, 0.27f);
        for (int arm = 0; arm < 3 && reach > 0.05f; ++arm) {
            const Vec2 way = direction(pi * (static_cast<float>(arm) / 3 + 0.5f)) * reach;
            face.pen.line(centre - way, centre + way, 0.05f, deep);
        }
    }
    for (int i = 0; i < 5 * count; ++i) face.spot(somewhere(face, seed, i), 0.045f, white);
}

void hazard_band(const Face& face) {
    const float height = std::min(0.2f, 0.45f * face.half.y);
    const float reach = std::max(face.is_round()                       ? 0.9f * face.half.x
                                 : face.kind == topple::ShapeKind::box ? face.half.x
                                                                       : face.depth(face.middle),
                                 0.1f) -
                        edge_width;
    const Pen pen = face.pen.at(face.middle);
    pen.box({}, {reach, height + 0.04f}, {outline});
    const int count = count_along(2 * reach, 0.33f);
    for (int i = 0; i < count; ++i) {
        const float x = (reach - 0.02f) * cell(i, count);
        const Vec2 lean{0.07f, height - 0.07f};
        pen.line(Vec2{x, 0} - lean, Vec2{x, 0} + lean, 0.15f, Colour::of(0xffdc3d));
    }
    for (const float side : {-1.0f, 1.0f}) {
        for (int i = 1; i < count; ++i) {
            const float x = reach * (cell(i, count) - 1 / static_cast<float>(count));
            face.stroke(face.middle + Vec2{x, side * (height + 0.06f)}, face.middle + Vec2{x, side * 30},
                        0.04f, black.faded(0.3f), 0.06f);
        }
    }
}

void balloon_shine(const Face& face) {
    const float size = std::min(face.half.x, face.half.y);
    const Pen pen = face.pen.at(face.middle);
    const float light = angle_of(pen.local(to_light));
    pen.arc({}, 0.66f * size, light - 0.15f, light + 0.6f, 0.17f * size, white);
    pen.disc(direction(light - 0.58f) * (0.66f * size), 0.08f * size, white);
    if (!face.is_round()) return;
    const Pen knot = pen.at({0, -size});
    knot.line({-0.08f, -0.09f}, {0.08f, -0.09f}, 0.2f, outline);
    knot.line({-0.08f, -0.09f}, {0.08f, -0.09f}, 0.1f, colour_of(Material::balloon));
}

void rivet(const Face& face, Vec2 centre) {
    face.pen.disc(centre - Vec2{0, 0.02f}, 0.075f, outline.faded(0.6f));
    face.pen.disc(centre, 0.055f, Colour::of(0xd5def0));
}

void girder(const Face& face) {
    const Colour recess = Colour::of(0x2b3349);
    if (face.is_round()) {
        const int count = std::max(count_along(4.6f * face.half.x, 0.6f), 4);
        face.pen.ring({}, 0.4f * face.half.x, 0.07f, recess);
        for (int i = 0; i < count && face.half.x > 0.35f; ++i)
            rivet(face, direction(pi * cell(i, count)) * std::max(face.half.x - 0.24f, 0.66f * face.half.x));
        return;
    }
    const bool is_beam = face.kind == topple::ShapeKind::box && face.half.x > 2.2f * face.half.y;
    if (is_beam && face.half.y > 0.17f) {
        const Vec2 web{face.half.x - 0.4f, face.half.y - 0.13f};
        face.pen.box({}, web, {.colour = recess, .corner = 0.04f});
        const int count = count_along(2 * web.x, std::max(2.4f * web.y, 0.36f));
        const float run = web.x / static_cast<float>(count);
        for (int i = 0; i < count; ++i) {
            const Vec2 centre{web.x * cell(i, count), 0};
            const Vec2 lean{run, i % 2 == 0 ? web.y : -web.y};
            face.pen.line(centre - lean, centre + lean, 0.075f, Colour::of(0x7686a3));
        }
    }
    if (face.half.y < 0.36f && face.kind == topple::ShapeKind::box) {
        for (const float side : {-1.0f, 1.0f}) rivet(face, {side * std::max(face.half.x - 0.23f, 0.0f), 0});
        return;
    }
    if (!is_beam && face.depth(face.middle) > 0.6f) face.rim(0.38f, 0.05f, recess.faded(0.6f));
    for (const Vec2 corner : face.corners(0.22f)) rivet(face, corner);
}

void cut_gem(const Face& face, int seed, float seconds) {
    std::vector<Vec2> corners = face.corners(edge_width);
    if (face.is_round()) {
        face.fill(edge_width, gem_pink, gem_pink.darker(0.3f));
        for (int i = 0; i < 8; ++i)
            corners.push_back(direction(pi * cell(i, 8)) * (face.half.x - edge_width));
    }
    paint_facets(face.pen, corners, face.middle, gem_pink);
    face.rim(0, edge_width + 0.01f, outline);
    const float beat = fraction(seconds / 2.2f + scatter(seed));
    const float size = std::min({face.half.x, face.half.y, 0.7f});
    face.pen.glow(face.middle, 1.7f * size, white.faded(0.3f + 0.12f * std::sin(2 * pi * beat)));
    face.pen.twinkle(face.middle + face.pen.local(to_light) * (0.55f * size),
                     size * (0.35f + 0.55f * std::max(1 - std::abs(6 * beat - 1), 0.0f)), white);
}

}  // namespace

Colour colour_of(Material material) {
    const Shades& shades = material_shades.at(static_cast<std::size_t>(material));
    return shades.light.toward(shades.dark, 0.3f);
}

void paint_facets(const Pen& pen, const std::vector<Vec2>& corners, Vec2 middle, Colour colour) {
    std::vector<Vec2> table;
    table.reserve(corners.size());
    for (const Vec2 corner : corners) table.push_back(mix(middle, corner, 0.52f));
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const std::size_t next = (i + 1) % corners.size();
        const float lit = dot(normalized(perpendicular(corners[i] - corners[next])), pen.local(to_light));
        pen.facet(std::array{corners[i], corners[next], table[next], table[i]},
                  lit > 0 ? colour.lighter(0.6f * lit) : colour.darker(-0.42f * lit));
    }
    pen.facet(table, colour.lighter(0.18f));
    const float seam = std::max(0.035f * length(corners[0] - middle), pen.pixel());
    pen.loop(table, seam, colour.lighter(0.75f));
    for (std::size_t i = 0; i < corners.size(); ++i)
        pen.line(table[i], mix(table[i], corners[i], 0.92f), seam, colour.lighter(0.45f));
}

void paint(Face face, Material material, int seed, float seconds, bool gilded) {
    Shades shades = material_shades.at(static_cast<std::size_t>(material));
    if (gilded) shades = {Colour::of(0xffef8a), Colour::of(0xf0a818)};
    if (material == Material::wood || material == Material::stone) {
        // No two are quite alike, so that a wall reads as its bricks.
        const float age = 0.13f * scatter(seed, 99);
        shades = {shades.light.darker(age), shades.dark.darker(age)};
    }
    if (material == Material::rubber || material == Material::balloon) face.corner = 0.24f;
    const bool is_clear = material == Material::glass && !gilded;
    if (is_clear) {
        face.fill(0, shades.light.faded(0.42f), shades.dark.faded(0.26f));
        face.rim(0, 0.075f, shades.light.lighter(0.3f));
    } else {
        face.fill(-0.012f, outline, outline);
        face.fill(std::min(edge_width, 0.3f * face.half.y), shades.light, shades.dark);
    }
    if (material == Material::core) return cut_gem(face, seed, seconds);
    // A pattern finer than the pixels would only muddy the colour.
    if (face.pen.pixel() > 0.12f && material != Material::explosive) return;
    if (!is_clear && material != Material::balloon && face.half.y > 0.14f)
        face.bevel(edge_width, 0.07f, 0.5f);
    if (gilded) return glints(face, seed, 2 * seconds);
    switch (material) {
        case Material::wood: return grain(face, seed);
        case Material::stone: return masonry(face, seed);
        case Material::glass: return glints(face, seed, seconds);
        case Material::rubber: return dimples(face);
        case Material::ice: return frost(face, seed);
        case Material::explosive: return hazard_band(face);
        case Material::balloon: return balloon_shine(face);
        case Material::steel: return girder(face);
        case Material::core: break;
    }
}

}  // namespace carom::ui::topple_look
