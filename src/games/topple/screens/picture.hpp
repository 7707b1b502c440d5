#pragma once

/// Topple's pictures, for play, the menus and the editor alike.
///
/// What belongs to the field is drawn in the list's current space, taken as metres: the field's point (x, y)
/// lies at (x, -y). `space_showing` makes such a space. Thumbnails and badges take any space.

#include <cstddef>
#include <string>
#include <vector>

#include "draw/draw_list.hpp"
#include "games/topple/rules/view.hpp"
#include "ui/theme.hpp"

namespace carom::ui {
struct Context;
}

namespace carom::ui::topple_look {

/// The outline of everything solid, which sets it off from any backdrop.
inline constexpr Colour outline = Colour::of(0x16121f);
inline constexpr Colour cream = Colour::of(0xfff6e3);
inline constexpr Colour gold = Colour::of(0xffcb47);
inline constexpr Colour gem_pink = Colour::of(0xff4fa0);
/// Of a boss's shield, and of the bolts that keep it up.
inline constexpr Colour shield_blue = Colour::of(0x62f0ff);

constexpr Vec2 flipped(Vec2 point) {
    return {point.x, -point.y};
}
constexpr Aabb flipped(const Aabb& box) {
    return {{box.min.x, -box.max.y}, {box.max.x, -box.min.y}};
}
/// The space that shows a part of the field whole, centred and as large as fits in `pixels`.
inline draw::Space space_showing(const Aabb& metres, const Aabb& pixels) {
    return draw::Space::fitting(flipped(metres), pixels);
}

Colour colour_of(topple::Material material);
/// That of its kind: a perk of the ball, the tray or the building, or one with a price.
Colour colour_of(topple::Perk perk);

/// Covers all of the list's clip. Clouds, water and smoke drift as `seconds` grows.
void draw_backdrop(draw::DrawList& list, topple::Scenery scenery, float seconds = 0);
/// The walls, the ceiling and the down line. What lies outside the walls is dimmed.
void draw_bounds(draw::DrawList& list);

/// How a piece is shown, besides its state.
struct PieceLook {
    std::size_t place = 0;  ///< In the level's list. It varies the grain and the cracks.
    float blend = 1;
    float seconds = 0;  ///< For belts, flames and glints.
    float flash = 0;    ///< From 1, just struck, to 0.
};

void draw_piece(draw::DrawList& list, const topple::PieceDef& placed, const topple::Piece& piece,
                const PieceLook& look = {});
/// Whole and where the level puts it, with its brackets and glow.
void draw_piece(draw::DrawList& list, const topple::PieceDef& placed, std::size_t place = 0);
/// What lies behind all pieces: its shadow, a shelf's brackets and a gem's glow.
void draw_behind_piece(draw::DrawList& list, const topple::PieceDef& placed, const topple::Piece& piece,
                       const PieceLook& look = {});
/// The state in which a level's piece begins.
topple::Piece piece_at_rest(const topple::PieceDef& placed);

/// How a joint stands.
struct JointLook {
    std::vector<Vec2> path;  ///< As `View::path_of` gives it.
    int damage = 0;
    float turn_a = 0;  ///< By how much each piece has turned since the level began.
    float turn_b = 0;
    bool guards = false;  ///< It keeps a boss's shield up.
    float seconds = 0;
};

/// What lies behind the pieces: lines, rails and wheels.
void draw_behind_joint(draw::DrawList& list, const topple::Joint& joint, const JointLook& look);
/// What lies over them: pins, bolts and the hits that are left.
void draw_joint(draw::DrawList& list, const topple::Joint& joint, const JointLook& look);
/// Both, whole and where the level puts it.
void draw_joint(draw::DrawList& list, const topple::Joint& joint);

/// What moves in a building besides its pieces.
struct BuildingLook {
    float blend = 1;
    float seconds = 0;
    Vec2 watched{0, topple::tray_top};  ///< What a boss looks at.
    std::vector<float> flashes;         ///< For each piece, or none.
    float shield_flash = 0;
};

/// All the pieces and joints of a game's view, with a boss's eyes and shield.
void draw_building(draw::DrawList& list, const topple::View& view, const BuildingLook& look);
/// Likewise, as a level begins.
void draw_level(draw::DrawList& list, const topple::Level& level);
/// A level's building before its backdrop, as large as fits in `box`, which it fills.
void draw_thumbnail(draw::DrawList& list, const topple::Level& level, const Aabb& box);

/// These three are `size` across, in any space. What is not `lit` is grey.
void draw_perk(Context& context, topple::Perk perk, Vec2 centre, float size, bool lit = true);
void draw_medal(Context& context, topple::Medal medal, Vec2 centre, float size, bool lit = true);
void draw_gem(draw::DrawList& list, Vec2 centre, float size, bool lit = true);

/// A perk's line drawing among the icons.
std::string icon_of(topple::Perk perk);

}  // namespace carom::ui::topple_look
