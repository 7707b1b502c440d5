// The text is laid out here rather than by the TOML library, which would sort the keys and spread each piece
// over many lines.

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/topple/format/level_file.hpp"
#include "io/toml_text.hpp"

namespace carom::topple {
namespace {

std::string decimal(float value) {
    // Adding zero turns a negative zero into a plain one.
    return fmt::format("{}", std::round(static_cast<double>(value) * 1e4) / 1e4 + 0.0);
}

std::string decimals(Vec2 pair) {
    return fmt::format("[{}, {}]", decimal(pair.x), decimal(pair.y));
}

std::string decimals(const std::vector<Vec2>& pairs) {
    std::vector<std::string> texts(pairs.size());
    std::ranges::transform(pairs, texts.begin(), [](Vec2 pair) { return decimals(pair); });
    return fmt::format("[{}]", fmt::join(texts, ", "));
}

std::string name_at(int place) {
    return fmt::format("\"p{}\"", place + 1);
}

class Keys {
public:
    void put(std::string_view key, const std::string& value, bool is_needed = true) {
        if (is_needed) keys_.push_back(fmt::format("{} = {}", key, value));
    }
    void put_unless_zero(std::string_view key, float value) {
        put(key, decimal(value), decimal(value) != "0");
    }
    std::string row() const { return fmt::format("  {{ {} }},\n", fmt::join(keys_, ", ")); }
    std::string lines() const { return fmt::format("{}\n", fmt::join(keys_, "\n")); }

private:
    std::vector<std::string> keys_;
};

std::string piece_row(const Level& level, int place) {
    const PieceDef& piece = level.pieces[place];
    const auto holds_it = [&](const Joint& joint) { return joint.a == place || joint.b == place; };
    Keys keys;
    keys.put("name", name_at(place), std::ranges::any_of(level.joints, holds_it));
    keys.put("box", decimals(piece.shape.size), piece.shape.kind == ShapeKind::box);
    keys.put("circle", decimal(piece.shape.radius), piece.shape.kind == ShapeKind::circle);
    keys.put("polygon", decimals(piece.shape.corners), piece.shape.kind == ShapeKind::polygon);
    keys.put("at", decimals(piece.position));
    keys.put_unless_zero("angle", std::remainder(piece.angle / radians_per_degree, 360.0f));
    keys.put("material", io::toml_of(info_of(piece.material).name), piece.material != Material::wood);
    keys.put("fixed", "true", piece.fixed);
    keys.put("hits", fmt::to_string(piece.hits.value_or(0)), piece.hits.has_value());
    keys.put_unless_zero("belt", piece.belt);
    return keys.row();
}

std::string joint_row(const Joint& joint) {
    Keys keys;
    keys.put("type", io::toml_of(joint_type_names.at(static_cast<std::size_t>(joint.type))));
    keys.put("a", name_at(joint.a.value_or(0)), joint.a.has_value());
    keys.put("b", name_at(joint.b));
    keys.put(is_line(joint.type) ? "from" : "at", decimals(joint.from));
    keys.put("to", decimals(joint.to), is_line(joint.type));
    keys.put("over", decimals({joint.pulley_a, joint.pulley_b}), joint.type == JointType::pulley);
    keys.put("axis", decimals(joint.axis), joint.type == JointType::slider);
    keys.put("stiffness", decimal(joint.stiffness), joint.type == JointType::spring);
    if (joint.type == JointType::hinge || joint.type == JointType::slider) {
        const float unit = joint.type == JointType::hinge ? radians_per_degree : 1;
        keys.put_unless_zero("motor", joint.motor / unit);
        if (joint.limit) keys.put("limit", decimals(Vec2{joint.limit->lower, joint.limit->upper} / unit));
    }
    keys.put("hits", fmt::to_string(joint.hits), joint.hits != usual_hits(joint.type));
    keys.put_unless_zero("strength", joint.strength);
    return keys.row();
}

}  // namespace

std::string write_level(const Level& level) {
    Keys head;
    head.put("format", io::toml_of(level_format));
    head.put("version", fmt::to_string(level_version));
    head.put("title", io::toml_of(level.title), level.title != Label{});
    head.put("hint", io::toml_of(level.hint), level.hint != Label{});
    head.put("author", io::toml_of(level.author), !level.author.empty());
    head.put("tier", fmt::to_string(level.tier), level.tier != 1);
    head.put("boss", "true", level.boss);
    head.put("scenery", io::toml_of(scenery_names.at(static_cast<std::size_t>(level.scenery))));
    head.put("par", fmt::to_string(level.par), level.par != 0);
    std::string text = head.lines() + "\npieces = [\n";
    for (int place = 0; place < std::ssize(level.pieces); ++place) text += piece_row(level, place);
    text += "]\n";
    if (level.joints.empty()) return text;
    text += "\njoints = [\n";
    for (const Joint& joint : level.joints) text += joint_row(joint);
    return text + "]\n";
}

}  // namespace carom::topple
