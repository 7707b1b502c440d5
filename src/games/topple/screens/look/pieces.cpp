#include <algorithm>
#include <cmath>

#include "games/topple/screens/look/face.hpp"
#include "games/topple/screens/picture.hpp"

namespace carom::ui::topple_look {
namespace {

constexpr Colour bracket_iron = Colour::of(0x39425c);
constexpr Colour bright_iron = Colour::of(0xaab7d1);

Pen pen_for(draw::DrawList& list, const topple::Piece& piece, const PieceLook& look) {
    return Pen(list).at(piece.position_at(look.blend), piece.angle_at(look.blend));
}

/// Each hit adds to the cracks that are there.
void draw_cracks(const Face& face, int seed, float wear, Colour colour) {
    const int count = static_cast<int>(std::ceil(wear * std::min(3.5f + 2 * face.half.x, 8.0f)));
    for (int i = 0; i < count; ++i) {
        const float side = i % 2 == 0 ? 1.0f : -1.0f;
        Vec2 from =
            face.point(1.7f * fraction(scatter(seed, 70) + 0.38f * static_cast<float>(i)) - 0.85f, side);
        const float step = std::min(face.half.y, 0.9f) * mix(0.4f, 0.62f, wear);
        for (int k = 0; k < 3; ++k) {
            const float lean =
                mix(0.25f, 0.95f, scatter(seed + i, k)) * ((k + i / 2) % 2 == 0 ? 1.0f : -1.0f);
            const Vec2 to = from + Vec2{lean, -side} * step;
            face.stroke(from, to, 0.085f - 0.022f * static_cast<float>(k), colour, 0.01f);
            if (k == 1) face.stroke(from, from + Vec2{-lean, -0.5f * side} * step, 0.035f, colour, 0.03f);
            from = to;
        }
    }
}

void draw_belt(const Face& face, float speed, float seconds) {
    constexpr float pitch = 0.5f;
    face.rim(-0.03f, 0.17f, outline);
    if (face.is_round()) {
        const int count = std::max(static_cast<int>(2 * pi * face.half.x / pitch), 4);
        for (int i = 0; i < count; ++i) {
            const float angle =
                2 * pi * static_cast<float>(i) / static_cast<float>(count) - speed * seconds / face.half.x;
            face.pen.arc({}, face.half.x - 0.055f, angle, angle + 0.15f / face.half.x, 0.08f, gold);
        }
        return;
    }
    const std::vector<Vec2> corners = face.corners(0.055f);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        // The corners run anticlockwise, and the belt the other way.
        const Vec2 start = corners[(i + 1) % corners.size()];
        const Vec2 way = normalized(corners[i] - start);
        const float span = length(corners[i] - start);
        for (int k = 0; static_cast<float>(k - 1) * pitch < span; ++k) {
            const float along = (static_cast<float>(k - 1) + fraction(speed * seconds / pitch)) * pitch;
            const float from = std::max(along, 0.0f);
            const float to = std::min(along + 0.2f, span);
            if (from < to) face.pen.line(start + way * from, start + way * to, 0.08f, gold);
        }
    }
    for (const float side : {-1.0f, 1.0f}) {
        const float radius = std::min(face.half.y - 0.1f, 0.35f);
        if (radius < 0.08f || face.kind != topple::ShapeKind::box) return;
        const Pen wheel =
            face.pen.at({side * (face.half.x - radius - 0.12f), 0}, -speed * seconds / radius / 2);
        wheel.disc({}, radius + 0.03f, outline);
        wheel.disc({}, radius - 0.02f, bright_iron);
        wheel.line({-0.6f * radius, 0}, {0.6f * radius, 0}, 0.06f, outline);
    }
}

/// What holds it to the backdrop: iron straps round a beam, or a stud through anything else.
void draw_fixings(const Face& face, bool never_breaks) {
    if (never_breaks) {
        face.rim(0, 0.16f, outline);
        face.rim(0.045f, 0.08f, bright_iron);
    }
    const bool is_beam = face.kind == topple::ShapeKind::box && face.half.x > 0.9f && face.half.y < 0.7f;
    if (!is_beam) {
        if (face.depth(face.middle) < 0.55f) return;
        for (const Vec2 corner : face.corners(0.24f)) {
            face.pen.disc(corner, 0.12f, outline);
            face.pen.circle(corner, 0.08f, {cream, bright_iron.darker(0.3f)});
        }
        return;
    }
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 centre{side * (face.half.x - 0.42f), 0};
        face.pen.box(centre, {0.17f, face.half.y + 0.045f}, {.colour = outline, .corner = 0.06f});
        face.pen.box(centre, {0.12f, face.half.y}, {bright_iron.darker(0.2f), bracket_iron, 0.03f});
        face.pen.disc(centre, 0.06f, cream);
    }
}

void draw_brackets(const Face& face) {
    const Vec2 down = face.pen.local({0, -1});
    if (face.kind != topple::ShapeKind::box || face.half.x <= 0.9f || std::abs(down.y) < 0.7f) {
        // A plate on the wall, which shows all round it.
        return face.fill(-0.13f, bracket_iron.faded(0.75f), bracket_iron.darker(0.3f).faded(0.75f));
    }
    for (const float side : {-1.0f, 1.0f}) {
        const float way = std::copysign(1.0f, down.y);
        const Vec2 top{side * (face.half.x - 0.42f), way * face.half.y};
        const float size = std::min(0.62f, 0.36f * face.half.x);
        const Vec2 foot = top + Vec2{0, way * size};
        for (const bool inner : {false, true}) {
            const Colour colour = inner ? bracket_iron.lighter(0.12f) : outline.toward(bracket_iron, 0.3f);
            face.pen.line(top, foot, inner ? 0.1f : 0.18f, colour);
            face.pen.line(top - Vec2{side * size, 0}, foot, inner ? 0.06f : 0.14f, colour);
            face.pen.disc(foot, inner ? 0.085f : 0.135f, colour);
        }
        face.pen.disc(foot, 0.04f, bright_iron);
    }
}

void draw_fire(const Face& face, Vec2 centre, int seed, float seconds) {
    face.fill(0.05f, Colour::of(0x401408, 0.5f), Colour::of(0xff5a14, 0.45f));
    const int count = std::clamp(static_cast<int>(face.half.x * 2), 1, 6);
    const Vec2 along = unrotated({1, 0}, face.pen.local({1, 0}));
    for (int i = 0; i < count; ++i) {
        const float x = face.half.x * ((2 * static_cast<float>(i) + 1) / static_cast<float>(count) - 1);
        const Vec2 root = centre + along * x;
        draw_flame(Pen(face.pen.list()).at(root, 0, mix(0.7f, 1.0f, scatter(seed, i))),
                   seconds + scatter(seed, i + 9));
    }
}

}  // namespace

topple::Piece piece_at_rest(const topple::PieceDef& placed) {
    return {{placed.position, placed.position, placed.angle, placed.angle},
            topple::Standing::up,
            placed.material,
            hits_of(placed)};
}

void draw_behind_piece(draw::DrawList& list, const topple::PieceDef& placed, const topple::Piece& piece,
                       const PieceLook& look) {
    const Pen pen = pen_for(list, piece, look);
    const Face face(pen, placed.shape);
    if (piece.material == topple::Material::core) {
        const float beat = 0.1f * std::sin(3 * look.seconds + static_cast<float>(look.place));
        face.pen.glow(face.middle, face.half.x + 2.6f,
                      gem_pink.faded((piece.standing == topple::Standing::up ? 0.75f : 0.35f) + beat));
    } else if (piece.material != topple::Material::glass && piece.position.y > topple::tray_top) {
        const Colour shadow = outline.faded(0.2f);
        Face(pen.at(pen.local({0.13f, -0.17f})), placed.shape).fill(0, shadow, shadow);
    }
    if (placed.fixed) draw_brackets(face);
}

void draw_piece(draw::DrawList& list, const topple::PieceDef& placed, const topple::Piece& piece,
                const PieceLook& look) {
    using topple::Material;
    const int seed = static_cast<int>(look.place) * 31;
    // An explosive swells before it goes.
    const Face face(pen_for(list, piece, look).at({}, 0, piece.fuse_ticks > 0 ? 1.18f : 1.0f), placed.shape);
    paint(face, piece.material, seed, look.seconds, {piece.gilded, piece.standing == topple::Standing::down});
    if (piece.damage > 0 && piece.hits > 0) {
        const bool is_clear = piece.material == Material::glass || piece.material == Material::core;
        draw_cracks(face, seed, static_cast<float>(piece.damage) / static_cast<float>(piece.hits),
                    is_clear ? white.faded(0.9f)
                             : outline.faded(piece.standing == topple::Standing::up ? 0.85f : 0.4f));
    }
    const bool is_detailed = face.pen.pixel() < 0.12f;
    if (placed.belt != 0) {
        draw_belt(face, placed.belt, look.seconds);
    } else if (placed.fixed && is_detailed) {
        draw_fixings(face, piece.hits == 0 && piece.material != Material::steel);
    }
    // One lamp on a small piece would only hide what it is made of.
    if (placed.fixed && piece.hits > (face.half.x > 0.9f ? 0 : 1) && is_detailed) {
        const float room = face.half.x > 0.9f ? 2 * face.half.x - 1.4f : 1.4f * face.half.x;
        draw_pips(face.pen.at(face.middle), piece.hits - piece.damage, piece.hits, room, cream);
    }
    if (piece.burning_ticks > 0) draw_fire(face, piece.position_at(look.blend), seed, look.seconds);
    const float flash = piece.fuse_ticks > 0 ? 1 : look.flash;
    if (flash > 0) face.fill(0, white.faded(0.8f * flash), white.faded(0.8f * flash));
}

void draw_piece(draw::DrawList& list, const topple::PieceDef& placed, std::size_t place) {
    draw_behind_piece(list, placed, piece_at_rest(placed), {place});
    draw_piece(list, placed, piece_at_rest(placed), {place});
}

}  // namespace carom::ui::topple_look
