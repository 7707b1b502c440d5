#include "ui/icons.hpp"

#include <stdexcept>

#include "io/embedded.hpp"
#include "io/field.hpp"

namespace carom::ui {
namespace {

constexpr float icon_side = 24.0f;
constexpr float icon_stroke = 2.2f;

std::vector<std::vector<float>> number_rows(const io::Field& list) {
    std::vector<std::vector<float>> rows;
    for (const io::Field& row : list.items(100)) {
        rows.emplace_back();
        for (const io::Field& number : row.items(100)) rows.back().push_back(number.number(-720, 720));
    }
    return rows;
}

std::vector<Vec2> as_points(const std::vector<float>& row) {
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < row.size(); i += 2) points.push_back({row.at(i), row.at(i + 1)});
    return points;
}

/// From a centre, a radius and two angles in degrees.
std::vector<Vec2> arc_points(const std::vector<float>& row) {
    constexpr int pieces = 14;
    std::vector<Vec2> points;
    for (int i = 0; i <= pieces; ++i) {
        const float degrees = mix(row.at(3), row.at(4), static_cast<float>(i) / pieces);
        points.push_back(Vec2{row.at(0), row.at(1)} + direction(degrees * pi / 180.0f) * row.at(2));
    }
    return points;
}

}  // namespace

Icons::Icons() {
    io::read_embedded_toml("icons/", [this](const io::Field& root) {
        for (const io::Field& field : root.members(1000)) {
            Icon& icon = icons_[field.key()];
            for (const auto& row : number_rows(field["lines"])) icon.strokes.push_back(as_points(row));
            for (const auto& row : number_rows(field["arcs"])) icon.strokes.push_back(arc_points(row));
            for (const auto& row : number_rows(field["fills"])) {
                icon.fills.push_back(as_points(row));
                icon.strokes.push_back(icon.fills.back());
                icon.strokes.back().push_back(icon.fills.back().front());
            }
            for (const bool filled : {false, true}) {
                for (const auto& row : number_rows(field[filled ? "dots" : "rings"])) {
                    icon.discs.push_back({{row.at(0), row.at(1)}, row.at(2), filled});
                }
            }
        }
    });
}

void Icons::draw(draw::DrawList& list, std::string_view name, Vec2 centre, float size,
                 draw::Colour colour) const {
    const auto found = icons_.find(name);
    if (found == icons_.end()) throw std::logic_error("there is no icon named " + std::string(name));
    const Icon& icon = found->second;

    const draw::Space space{list.space().to_pixels(centre - Vec2{size, size} * 0.5f),
                            list.space().scale * size / icon_side};
    draw::Layer layer(list);
    layer.use(space);
    for (const auto& corners : icon.fills) list.polygon(corners, colour);
    for (const auto& points : icon.strokes) {
        for (std::size_t i = 1; i < points.size(); ++i)
            list.line(points[i - 1], points[i], icon_stroke, {colour});
    }
    for (const Disc& disc : icon.discs) {
        const float rim = disc.filled ? 0.0f : icon_stroke;
        list.circle(disc.centre, disc.radius + rim * 0.5f, {.colour = colour, .outline = rim});
    }
}

}  // namespace carom::ui
