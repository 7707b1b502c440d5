#include <array>
#include <string>
#include <vector>

#include "games/topple/screens/look/face.hpp"
#include "games/topple/screens/picture.hpp"
#include "ui/context.hpp"

namespace carom::ui::topple_look {
namespace {

constexpr Colour unlit = Colour::of(0x3b3d5c);

}  // namespace

Colour colour_of(topple::Perk perk) {
    if (has_price(perk)) return Colour::of(0xe8455a);
    if (perk >= topple::Perk::sapper) return Colour::of(0x9163f0);
    return Colour::of(perk >= topple::Perk::magnet ? 0x17a9a0 : 0xee8424);
}

std::string icon_of(topple::Perk perk) {
    return "perk_" + std::string(name_of(perk));
}

void draw_perk(Context& context, topple::Perk perk, Vec2 centre, float size, bool lit) {
    const Colour colour = lit ? colour_of(perk) : unlit;
    const Pen pen = Pen(context.list).at(flipped(centre), 0, size / 2);
    pen.box({}, {1, 1}, {.colour = outline, .corner = 0.52f});
    pen.box({}, {0.92f, 0.92f}, {.colour = colour.darker(0.42f), .corner = 0.45f});
    pen.box({0, 0.06f}, {0.92f, 0.86f}, {colour.lighter(0.16f), colour.darker(0.14f), 0.45f});
    context.icon(icon_of(perk), centre - Vec2{0, 0.025f * size}, 0.66f * size, lit ? cream : theme::muted);
}

void draw_medal(Context& context, topple::Medal medal, Vec2 centre, float size, bool lit) {
    constexpr std::array ribbons{Colour::of(0xe8455a), Colour::of(0x3f8cf0), Colour::of(0x2bb673)};
    const auto place = static_cast<std::size_t>(medal);
    const Colour metal = lit ? gold : unlit;
    const Colour ribbon = lit ? ribbons.at(place) : unlit.darker(0.25f);
    const Pen pen = Pen(context.list).at(flipped(centre), 0, size / 2);
    for (const float side : {-1.0f, 1.0f}) {
        const Pen tail = pen.at({0.36f * side, -0.52f}, 0.42f * side);
        tail.box({}, {0.27f, 0.44f}, {.colour = outline, .corner = 0.08f});
        tail.box({}, {0.21f, 0.38f}, {ribbon.darker(0.4f), ribbon, 0.04f});
    }
    const Vec2 middle{0, 0.18f};
    pen.disc(middle, 0.82f, outline);
    pen.circle(middle, 0.75f, {metal.lighter(lit ? 0.55f : 0.1f), metal.darker(0.25f)});
    pen.circle(middle, 0.61f, {metal.darker(0.12f), metal.lighter(lit ? 0.2f : 0.0f)});
    context.icon("medal_" + std::string(topple::medal_names.at(place)), centre - middle * (size / 2),
                 0.44f * size, lit ? Colour::of(0x7a4410) : theme::muted.darker(0.25f));
}

void draw_gem(draw::DrawList& list, Vec2 centre, float size, bool lit) {
    const Pen pen = Pen(list).at(flipped(centre), 0, size / 2);
    const std::vector<Vec2> corners{
        {0, -0.88f}, {0.92f, 0.24f}, {0.5f, 0.78f}, {-0.5f, 0.78f}, {-0.92f, 0.24f}};
    if (lit) pen.glow({}, 2.2f, gem_pink.faded(0.5f));
    paint_facets(pen, corners, {0, 0.14f}, lit ? gem_pink : unlit);
    pen.loop(corners, 0.15f, outline);
}

}  // namespace carom::ui::topple_look
