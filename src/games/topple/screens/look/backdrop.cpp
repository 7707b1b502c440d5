// Each scenery is a low sun and layers of cut paper. The sky is deep where the building stands, and all that
// has a shape keeps below the down line or is faint, with no outline: only what the ball can hit has one.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "games/topple/screens/look/pen.hpp"
#include "games/topple/screens/picture.hpp"

namespace carom::ui::topple_look {
namespace {

struct Palette {
    Colour zenith;
    Colour sky;
    Colour haze;
    Colour far;
    Colour ground;

    /// From 0 for the farthest land to 1 for the nearest.
    Colour land(float nearness) const { return far.toward(ground, nearness); }
};

constexpr Palette palette(std::uint32_t zenith, std::uint32_t sky, std::uint32_t haze, std::uint32_t far,
                          std::uint32_t ground) {
    return {Colour::of(zenith), Colour::of(sky), Colour::of(haze), Colour::of(far), Colour::of(ground)};
}

constexpr std::array palettes{palette(0x17456e, 0x3585a3, 0xc4e0b4, 0x62ab8c, 0x0f3534),
                              palette(0x1d2456, 0x5c4a8a, 0xf5a07e, 0x80609a, 0x121a3e),
                              palette(0x2e1a48, 0x853e5a, 0xf7ab60, 0xc4694e, 0x301728),
                              palette(0x0b1d40, 0x21508a, 0x9fcde2, 0x6c9fca, 0x0f2447),
                              palette(0x141f28, 0x2f4f50, 0xd0a05c, 0x77775a, 0x121b21),
                              palette(0x070a22, 0x1a1f54, 0x664a94, 0x3d357a, 0x0a0b22)};

/// One backdrop while it is being drawn.
struct Vista {
    Pen pen;
    Aabb seen;
    Palette colours;
    float seconds;

    void band(float low, float high, Colour top, Colour bottom) const {
        if (low < high && low < seen.max.y && high > seen.min.y)
            pen.list().fill(flipped(Aabb{{seen.min.x, low}, {seen.max.x, high}}), top, bottom);
    }

    /// Calls `draw` with the number and the place of things that stand about `pitch` apart.
    template <class Draw>
    void along(float pitch, int seed, const Draw& draw, float drift = 0) const {
        constexpr float farthest = 120;
        const float shift = drift * seconds;
        const auto first = static_cast<int>(std::floor((std::max(seen.min.x, -farthest) - shift) / pitch));
        const auto last = static_cast<int>(std::floor((std::min(seen.max.x, farthest) - shift) / pitch));
        for (int i = first - 1; i <= last + 1; ++i) {
            const int id = i * 13 + seed * 1009;
            draw(id, (static_cast<float>(i) + 0.2f + 0.6f * scatter(id, 50)) * pitch + shift);
        }
    }
};

/// A skyline of rolling land.
struct Ridge {
    float level;
    float swell;
    float wavelength;
    float phase;

    float at(float x) const {
        const float angle = 2 * pi * x / wavelength + phase;
        return level + swell * (0.7f * std::sin(angle) + 0.3f * std::sin(2.3f * angle + 1.7f * phase));
    }
};

/// It reaches down to `foot`, where nearer land takes over, and pales toward it.
void draw_ridge(const Vista& vista, const Ridge& ridge, float foot, float nearness) {
    const Colour colour = vista.colours.land(nearness);
    const float step = std::max(ridge.wavelength / 36, 8 * vista.pen.pixel());
    const float low = ridge.level - ridge.swell;
    std::vector<Vec2> crest;
    for (int i = static_cast<int>(std::floor(vista.seen.min.x / step));
         crest.empty() || crest.back().x < vista.seen.max.x; ++i) {
        const float x = static_cast<float>(i) * step;
        crest.push_back({x, ridge.at(x)});
    }
    for (std::size_t i = 1; i < crest.size(); ++i) {
        const float base = low - 2 * vista.pen.pixel();
        vista.pen.facet(
            std::array{crest[i - 1], crest[i], Vec2{crest[i].x, base}, Vec2{crest[i - 1].x, base}}, colour);
    }
    vista.band(foot, low, colour, nearness < 1 ? colour.toward(vista.colours.haze, 0.1f) : colour);
    vista.pen.path(crest, std::max(0.07f, 1.4f * vista.pen.pixel()),
                   colour.toward(vista.colours.haze, 0.16f));
}

void draw_foreground(const Vista& vista) {
    draw_ridge(vista, {0.5f, 0.45f, 23, 4}, vista.seen.min.y - 1, 1);
}

void draw_sun(const Vista& vista, Vec2 centre, float radius, Colour colour) {
    vista.pen.glow(centre, 7 * radius, colour.faded(0.3f));
    for (const float halo : {2.1f, 1.5f}) vista.pen.disc(centre, halo * radius, colour.faded(0.07f));
    vista.pen.circle(centre, radius, {colour, colour.toward(vista.colours.haze, 0.7f)});
}

Colour sky_at(const Vista& vista, float y) {
    const Palette& colours = vista.colours;
    if (y > 15) return colours.sky.toward(colours.zenith, std::min((y - 15) / 18, 1.0f));
    const float low = std::min((15 - y) / 9, 1.0f);
    return colours.sky.toward(colours.haze, low * low);
}

void draw_sky(const Vista& vista) {
    constexpr std::array heights{3.0f, 6.0f, 7.5f, 9.0f, 10.5f, 12.0f, 13.5f, 15.0f, 33.0f};
    for (std::size_t i = 1; i < heights.size(); ++i)
        vista.band(heights[i - 1], heights[i], sky_at(vista, heights[i]), sky_at(vista, heights[i - 1]));
    vista.band(heights.back(), vista.seen.max.y, vista.colours.zenith, vista.colours.zenith);
}

void draw_clouds(const Vista& vista, float strength, bool heaped) {
    for (int row = 0; row < 3; ++row) {
        const auto height = static_cast<float>(row);
        vista.along(
            17, 20 + row,
            [&](int id, float x) {
                const Vec2 centre{x, 12.5f + 6.5f * height + 3 * scatter(id)};
                const Pen pen = vista.pen.at(centre, 0, mix(0.8f, 1.4f, scatter(id, 1)));
                const Colour colour =
                    sky_at(vista, centre.y).toward(vista.colours.haze.lighter(0.4f), strength);
                pen.line({-2.6f, 0}, {2.6f, 0}, heaped ? 0.8f : 0.36f, colour);
                if (!heaped) return pen.line({-0.6f, 0.34f}, {3.8f, 0.34f}, 0.36f, colour);
                pen.disc({-1.3f, 0.45f}, 0.8f, colour);
                pen.disc({0, 0.8f}, 1.15f, colour);
                pen.disc({1.35f, 0.4f}, 0.75f, colour);
            },
            0.07f + 0.04f * height);
    }
}

void draw_stars(const Vista& vista, float lowest, float brightness) {
    for (int row = 0; row < 9 && vista.pen.pixel() < 0.25f; ++row) {
        vista.along(3.4f, 30 + row, [&](int id, float x) {
            const float y = lowest + 2.8f * (static_cast<float>(row) + scatter(id));
            const float shine = 0.65f + 0.35f * std::sin(vista.seconds * 1.3f + 20 * scatter(id, 1));
            vista.pen.disc({x, y}, mix(0.025f, 0.06f, scatter(id, 2)),
                           cream.faded(brightness * shine * std::min((y - lowest) / 8, 1.0f)));
        });
    }
}

void draw_tree(const Pen& pen, Colour colour, Colour lit) {
    pen.line({0, -0.3f}, {0, 0.8f}, 0.16f, colour);
    pen.disc({-0.06f, 1.36f}, 0.6f, lit);
    for (const Vec2 bough : {Vec2{0.03f, 1.28f}, Vec2{-0.36f, 0.95f}, Vec2{0.4f, 0.92f}})
        pen.disc(bough, bough.y * 0.45f, colour);
}

void draw_meadow(const Vista& vista) {
    draw_sun(vista, {-4.6f, 8.2f}, 1.5f, Colour::of(0xfff3c4));
    draw_clouds(vista, 0.11f, true);
    draw_ridge(vista, {7.2f, 1.2f, 21, 0.6f}, 4.5f, 0);
    const std::array ridges{Ridge{5.6f, 1, 17, 3.1f}, Ridge{3.5f, 0.9f, 26, 0.2f}};
    vista.along(31, 1, [&](int /*id*/, float x) {
        const Pen mill = vista.pen.at({x - 9.5f, ridges[0].at(x - 9.5f) - 0.2f});
        const Colour colour = vista.colours.land(0.3f);
        mill.polygon({{-0.5f, -0.3f}, {0.5f, -0.3f}, {0.28f, 1.7f}, {0, 2}, {-0.28f, 1.7f}}, colour);
        for (int i = 0; i < 4; ++i) {
            const Pen sail =
                mill.at({0, 1.65f}, 0.35f * vista.seconds + pi * static_cast<float>(i) / 2 + 0.5f);
            sail.line({}, {1.3f, 0}, 0.06f, colour);
            sail.box({0.85f, 0.13f}, {0.45f, 0.13f}, {colour});
        }
    });
    for (int i = 0; i < 2; ++i) {
        const float nearness = i == 0 ? 0.3f : 0.62f;
        const Colour leaves = vista.colours.land(nearness + 0.07f);
        draw_ridge(vista, ridges.at(i), i == 0 ? 2.4f : 0, nearness);
        vista.along(i == 0 ? 3.1f : 6.3f, 2 + i, [&](int id, float x) {
            if (scatter(id) < 0.3f) return;
            const float size = mix(0.4f, 0.62f, scatter(id, 1)) * (i == 0 ? 1 : 1.9f);
            draw_tree(vista.pen.at({x, ridges.at(i).at(x)}, 0, size), leaves,
                      leaves.toward(vista.colours.haze, 0.2f));
        });
    }
}

void draw_harbour(const Vista& vista) {
    constexpr float sea = 6.4f;
    constexpr Vec2 sun{3.4f, 7.1f};
    const Palette& colours = vista.colours;
    draw_stars(vista, 21, 0.4f);
    draw_sun(vista, sun, 1.9f, Colour::of(0xffdca8));
    draw_clouds(vista, 0.12f, false);
    vista.along(34, 1, [&](int /*id*/, float x) {
        const Pen cape = vista.pen.at({x - 25, sea});
        const Colour colour = colours.land(0.12f);
        cape.polygon({{-6, 0}, {4.6f, 0}, {3.2f, 0.9f}, {0.5f, 1.4f}, {-3, 1.1f}}, colour);
        cape.polygon({{1.5f, 1}, {2.3f, 1}, {2.12f, 3.1f}, {1.68f, 3.1f}}, colour);
        cape.box({1.9f, 3.3f}, {0.16f, 0.2f}, {colours.haze.lighter(0.5f)});
        cape.polygon({{1.58f, 3.5f}, {2.22f, 3.5f}, {1.9f, 3.85f}}, colour);
        cape.glow({1.9f, 3.3f}, 2, cream.faded(0.3f + 0.2f * std::sin(vista.seconds)));
    });
    vista.band(0, sea, colours.far.toward(colours.haze, 0.25f), colours.land(0.88f));
    for (int row = 0; row < 11; ++row) {
        const auto depth = static_cast<float>(row);
        const float y = sea - 0.15f - depth * (0.24f + 0.025f * depth);
        const float sway = 0.25f * std::sin(0.8f * vista.seconds + 2.1f * depth);
        const float reach = mix(0.7f, 1.7f, scatter(row)) * (1 - 0.05f * depth);
        vista.pen.line({sun.x + sway - reach, y}, {sun.x + sway + reach, y}, 0.1f,
                       Colour::of(0xffd0a0, 0.6f - 0.05f * depth));
        vista.along(6, 40 + row, [&](int id, float x) {
            vista.pen.line({x + sway, y}, {x + sway + 0.5f + scatter(id), y}, 0.06f,
                           colours.haze.faded(0.15f));
        });
    }
    vista.along(
        11, 3,
        [&](int id, float x) {
            const float near = scatter(id);
            const Pen boat = vista.pen.at({x, sea - 0.5f - 1.6f * near}, 0.04f * std::sin(vista.seconds + x),
                                          mix(0.55f, 1.0f, near));
            const Colour colour = colours.land(0.4f + 0.3f * near);
            boat.polygon({{-0.7f, 0}, {0.65f, 0}, {1, 0.3f}, {-0.9f, 0.3f}}, colour);
            boat.polygon({{-0.75f, 0.42f}, {0, 0.42f}, {0, 2.1f}}, colour);
            boat.polygon({{0.12f, 0.42f}, {0.85f, 0.42f}, {0.12f, 1.75f}}, colour);
        },
        0.05f);
}

void draw_desert(const Vista& vista) {
    draw_stars(vista, 20, 0.45f);
    draw_sun(vista, {-2.2f, 7.6f}, 2.5f, Colour::of(0xffd98a));
    draw_clouds(vista, 0.08f, false);
    vista.along(10.5f, 4, [&](int id, float x) {
        const Pen mesa = vista.pen.at({x, 5}, 0, mix(0.8f, 1.15f, scatter(id)));
        const float half = mix(0.6f, 1.9f, scatter(id, 1));
        const Colour rock = vista.colours.land(0.06f);
        mesa.polygon({{-half - 2.8f, 0}, {half + 2.8f, 0}, {half + 0.3f, 2.2f}, {-half - 0.3f, 2.2f}}, rock);
        mesa.polygon({{-half - 0.2f, 2}, {half + 0.2f, 2}, {half - 0.1f, 4}, {0.1f - half, 4}}, rock);
        mesa.polygon({{half + 0.5f, 1.5f}, {half + 1.1f, 1.5f}, {half + 0.9f, 3.3f}, {half + 0.65f, 3.3f}},
                     rock);
        for (const float y : {2.7f, 3.3f})
            mesa.line({0.2f - half, y}, {half * (y - 2.6f), y}, 0.07f, vista.colours.land(0.14f));
    });
    draw_ridge(vista, {5.5f, 0.6f, 15, 1}, 2.6f, 0.25f);
    const Ridge dune{3.6f, 0.9f, 22, 2.7f};
    draw_ridge(vista, dune, 0, 0.6f);
    vista.along(6.8f, 5, [&](int id, float x) {
        const Pen cactus = vista.pen.at({x, dune.at(x) - 0.2f}, 0, mix(0.55f, 1.0f, scatter(id)));
        const Colour colour = vista.colours.land(0.68f);
        cactus.line({}, {0, 2}, 0.36f, colour);
        for (const float side : {-1.0f, 1.0f}) {
            const float y = 0.95f + side * (0.5f * scatter(id, 1) - 0.25f);
            cactus.path(std::array{Vec2{0, y}, Vec2{0.5f * side, y + 0.06f}, Vec2{0.54f * side, y + 0.65f}},
                        0.24f, colour);
        }
    });
}

void draw_peaks(const Vista& vista, float pitch, int seed, float foot, float height, float nearness) {
    const Colour rock = vista.colours.land(nearness);
    const Colour snow = rock.toward(Colour::of(0xe6f5ff), 0.5f - nearness);
    vista.along(pitch, seed, [&](int id, float x) {
        const Pen peak = vista.pen.at({x, foot}, 0, height * mix(0.7f, 1.1f, scatter(id)));
        peak.polygon({{-1.1f, 0}, {1.1f, 0}, {0, 1}}, rock);
        peak.polygon({{0.2f, 0}, {1.1f, 0}, {0, 1}}, rock.darker(0.1f));
        peak.polygon({{0, 1}, {-0.36f, 0.67f}, {-0.17f, 0.72f}}, snow);
        peak.polygon({{0, 1}, {-0.17f, 0.72f}, {0.08f, 0.58f}}, snow);
        peak.polygon({{0, 1}, {0.06f, 0.7f}, {0.33f, 0.7f}}, snow.toward(rock, 0.55f));
    });
}

void draw_glacier(const Vista& vista) {
    draw_stars(vista, 16, 0.55f);
    vista.along(1.1f, 6, [&](int id, float x) {
        const float wave = 0.17f * x + 0.1f * vista.seconds;
        const Vec2 foot{x, 22 + 2.6f * std::sin(wave) + std::sin(2.7f * wave)};
        const float shine = 0.05f + 0.025f * std::sin(0.5f * vista.seconds + 0.6f * x);
        vista.pen.beam(foot, foot + Vec2{0.5f, 2 + 2 * scatter(id)}, 2.6f, Colour::of(0x45ffb5, shine));
    });
    draw_peaks(vista, 6, 7, 4.4f, 5.6f, 0.04f);
    draw_peaks(vista, 5, 8, 3.6f, 3.6f, 0.24f);
    const Ridge drift{3.7f, 0.6f, 19, 2};
    draw_ridge(vista, drift, 0, 0.55f);
    vista.along(1.9f, 9, [&](int id, float x) {
        if (scatter(id) < 0.4f) return;
        const Pen pine = vista.pen.at({x, drift.at(x) - 0.25f}, 0, mix(0.55f, 1.05f, scatter(id, 1)));
        for (const float y : {0.0f, 0.5f, 1.0f}) {
            const float half = 0.6f - 0.24f * y;
            pine.polygon({{-half, y}, {half, y}, {0, y + 0.95f}}, vista.colours.land(0.66f));
        }
    });
}

/// A row of blocks, with some of their windows lit.
void draw_town(const Vista& vista, int seed, float foot, float height, float nearness, float lit_share) {
    const Colour wall = vista.colours.land(nearness);
    vista.along(1.7f, seed, [&](int id, float x) {
        const Vec2 half{mix(0.6f, 1.05f, scatter(id)), height * mix(0.2f, 0.5f, scatter(id, 1))};
        const float roof = foot + 2 * half.y;
        vista.pen.box({x, foot + half.y}, half, {wall});
        if (scatter(id, 2) < 0.3f) vista.pen.line({x, roof}, {x, roof + 0.7f}, 0.07f, wall);
        if (scatter(id, 2) > 0.6f) vista.pen.box({x, roof}, {half.x * 0.55f, 0.3f}, {wall});
        for (int i = 0; i < 15 && vista.pen.pixel() < 0.2f; ++i) {
            const int floor = i / 3;
            const Vec2 window{x + 0.36f * static_cast<float>(i % 3 - 1),
                              roof - 0.4f - 0.48f * static_cast<float>(floor)};
            if (scatter(id, 10 + i) < lit_share && window.y > foot)
                vista.pen.box(window, {0.07f, 0.1f}, {wall.toward(Colour::of(0xffd27a), 0.5f)});
        }
    });
    vista.band(foot - 2.6f, foot + 0.1f, wall, wall);
}

void draw_works(const Vista& vista) {
    vista.along(13, 10, [&](int id, float x) {
        const float y = mix(17.0f, 28.0f, scatter(id));
        const float radius = mix(2.6f, 4.4f, scatter(id, 1));
        const Pen cog = vista.pen.at({x, y}, (id % 2 == 0 ? 0.2f : -0.2f) * vista.seconds / radius, radius);
        const Colour colour = sky_at(vista, y).darker(0.13f);
        cog.ring({}, 0.78f, 0.22f, colour);
        cog.disc({}, 0.2f, colour);
        for (int i = 0; i < 12; ++i) {
            const Pen spoke = cog.at({}, pi * static_cast<float>(i) / 6);
            spoke.box({0.93f, 0}, {0.1f, 0.1f}, {.colour = colour, .corner = 0.03f});
            if (i % 2 == 0) spoke.line({}, {0.75f, 0}, 0.1f, colour);
        }
    });
    draw_sun(vista, {4.8f, 8.4f}, 1.4f, Colour::of(0xffd890));
    vista.along(5.2f, 11, [&](int id, float x) {
        const float top = mix(8.0f, 9.8f, scatter(id));
        for (int i = 0; i < 6; ++i) {
            const float age = fraction(0.05f * vista.seconds + static_cast<float>(i) / 6 + scatter(id, 1));
            vista.pen.disc({x + 3 * age * age, top + 4 * age}, 0.25f + 1.1f * age,
                           vista.colours.haze.faded(0.2f * (1 - age) * std::min(8 * age, 1.0f)));
        }
        vista.pen.polygon({{x - 0.42f, 5}, {x + 0.42f, 5}, {x + 0.24f, top}, {x - 0.24f, top}},
                          vista.colours.land(0.08f));
        vista.pen.box({x, top - 0.2f}, {0.33f, 0.08f}, {vista.colours.land(0.08f)});
    });
    draw_town(vista, 12, 5, 2.4f, 0.08f, 0);
    const Colour shed = vista.colours.land(0.55f);
    vista.band(0, 3.6f, shed, vista.colours.land(0.75f));
    vista.along(7, 13, [&](int id, float x) {
        const float eaves = mix(3.9f, 4.7f, scatter(id));
        for (const float left : {x - 2.4f, x - 0.8f, x + 0.8f}) {
            vista.pen.polygon({{left, 3.5f}, {left + 1.6f, 3.5f}, {left + 1.6f, eaves + 0.8f}, {left, eaves}},
                              shed);
            vista.pen.box({left + 0.8f, eaves - 0.4f}, {0.45f, 0.13f},
                          {shed.toward(Colour::of(0xffb04a), 0.35f)});
        }
    });
}

void draw_night(const Vista& vista) {
    constexpr Vec2 moon{-4.2f, 8.9f};
    draw_stars(vista, 11, 0.75f);
    draw_sun(vista, moon, 2.1f, Colour::of(0xb9b0ea));
    for (const Vec2 crater : {Vec2{-0.7f, 0.8f}, Vec2{0.8f, 0.3f}, Vec2{-0.1f, -0.5f}})
        vista.pen.disc(moon + crater, 0.34f + 0.12f * crater.x, vista.colours.haze.faded(0.25f));
    draw_clouds(vista, 0.07f, false);
    draw_town(vista, 14, 4.6f, 4.2f, 0.1f, 0.12f);
    draw_town(vista, 15, 2.4f, 3.4f, 0.6f, 0.25f);
}

}  // namespace

void draw_backdrop(draw::DrawList& list, topple::Scenery scenery, float seconds) {
    constexpr std::array painters{draw_meadow,  draw_harbour, draw_desert,
                                  draw_glacier, draw_works,   draw_night};
    const auto place = static_cast<std::size_t>(scenery);
    const Vista vista{Pen(list), in_sight(list), palettes.at(place), seconds};
    draw_sky(vista);
    painters.at(place)(vista);
    draw_foreground(vista);
}

void draw_bounds(draw::DrawList& list) {
    using topple::field;
    constexpr float post = 0.16f;
    const Pen pen(list);
    const Aabb seen = in_sight(list);
    for (const Aabb& outside :
         {Aabb{seen.min, {field.min.x, seen.max.y}}, Aabb{{field.max.x, seen.min.y}, seen.max},
          Aabb{{field.min.x, field.max.y}, {field.max.x, seen.max.y}}}) {
        if (outside.size().x > 0 && outside.size().y > 0) list.fill(flipped(outside), outline.faded(0.42f));
    }
    const Vec2 corner = field.max + Vec2{post, post};
    const std::array frame{Vec2{-corner.x, 0}, Vec2{-corner.x, corner.y}, corner, Vec2{corner.x, 0}};
    pen.path(frame, 2 * post, outline);
    pen.path(frame, 0.9f * post, Colour::of(0x66749a));

    constexpr int dashes = 24;
    for (int i = 0; i < dashes; ++i) {
        const float x = mix(field.min.x, field.max.x, (static_cast<float>(i) + 0.5f) / dashes);
        pen.line({x - 0.17f, topple::down_line}, {x + 0.17f, topple::down_line}, 0.07f, cream.faded(0.42f));
    }
    for (const float side : {-1.0f, 1.0f}) {
        const Pen mark = pen.at({side * field.max.x, topple::down_line});
        mark.polygon({{0, 0.24f}, {0, -0.24f}, {-0.34f * side, 0}}, gold);
    }
}

}  // namespace carom::ui::topple_look
