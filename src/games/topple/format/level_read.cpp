#include <algorithm>
#include <array>
#include <initializer_list>
#include <utility>

#include "games/topple/format/level_file.hpp"
#include "games/topple/rules/trial.hpp"
#include "io/field.hpp"

namespace carom::topple {
namespace {

float number_in(const io::Field& field, const Bounds& bounds, std::optional<float> fallback = {}) {
    return field.number(static_cast<float>(bounds.low), static_cast<float>(bounds.high), fallback);
}

Vec2 pair_in(const io::Field& field, const Bounds& bounds, std::optional<Vec2> fallback = {}) {
    return field.pair(static_cast<float>(bounds.low), static_cast<float>(bounds.high), fallback);
}

Vec2 mirrored(Vec2 point) {
    return {-point.x, point.y};
}

/// The one of these keys that a table has.
std::string_view one_of(const io::Field& table, std::initializer_list<std::string_view> keys) {
    std::string_view given;
    for (const std::string_view key : keys) {
        if (!table[key]) continue;
        if (!given.empty()) table[key].refuse(message("scene_file.rivals", given));
        given = key;
    }
    if (given.empty()) table.refuse(message("scene_file.no_shape", joined("list.words", keys)));
    return given;
}

Shape read_shape(const io::Field& table) {
    const std::string_view kind = one_of(table, {"box", "circle", "polygon"});
    if (kind == "box") return {.size = pair_in(table[kind], limits::side)};
    if (kind == "circle")
        return {.kind = ShapeKind::circle, .radius = number_in(table[kind], limits::radius)};
    Shape shape{.kind = ShapeKind::polygon};
    for (const io::Field& corner : table[kind].items(max_corners))
        shape.corners.push_back(pair_in(corner, limits::travel));
    if (shape.corners.size() < 3) table[kind].refuse(message("topple_file.not_convex", max_corners));
    return shape;
}

PieceDef read_piece(const io::Field& table) {
    std::array<std::string_view, materials.size()> names;
    std::ranges::transform(materials, names.begin(), &MaterialInfo::name);
    PieceDef piece{.shape = read_shape(table),
                   .angle = table["angle"].number(-360, 360, 0) * radians_per_degree,
                   .material = table["material"].choice<Material>(names, Material::wood),
                   .fixed = table["fixed"].flag(false),
                   .belt = number_in(table["belt"], limits::speed, 0)};
    const std::string_view place = one_of(table, {"at", "on"});
    piece.position = pair_in(table[place], limits::place);
    if (place == "on") piece.position.y -= bounds_of(piece.shape, piece.angle).min.y;
    if (table["hits"]) piece.hits = table["hits"].integer(counts(piece) ? 1 : 0, max_hits);
    return piece;
}

/// The pieces and joints of a file, with their copies. It remembers the table that each came from.
class PartReader {
public:
    explicit PartReader(Level& level) : level_(level) {}

    void add_pieces(const io::Field& table) {
        const PieceDef first = read_piece(table);
        const int count = table["count"].integer(1, static_cast<int>(max_pieces), 1);
        const Vec2 step = count > 1 || table["step"] ? pair_in(table["step"], limits::travel) : Vec2{};
        const int rows = table["rows"].integer(1, static_cast<int>(max_pieces), 1);
        const bool has_twins = table["mirror"].flag(false);
        const float height = bounds_of(first.shape, first.angle).size().y;
        name_pieces(table["name"], has_twins, count * rows);
        for (int copy = 0; copy < count * rows; ++copy) {
            const int row = copy / count;
            PieceDef piece = first;
            piece.position +=
                step * static_cast<float>(copy % count) + Vec2{0, height * static_cast<float>(row)};
            add(table, piece);
            if (!has_twins) continue;
            piece.position = mirrored(piece.position);
            piece.angle = -piece.angle;
            piece.belt = -piece.belt;
            for (Vec2& corner : piece.shape.corners) corner = mirrored(corner);
            add(table, piece);
        }
    }

    void add_joints(const io::Field& table) {
        Joint joint = read_joint(table);
        const auto join = [&](bool twins) {
            if (table["a"]) joint.a = place_of(table["a"], twins);
            joint.b = place_of(table["b"], twins);
            if (joint.a == joint.b) table["b"].refuse(message("topple_file.same_piece"));
            if (level_.joints.size() == max_joints)
                table.refuse(message("topple_file.too_many_joints", max_joints));
            level_.joints.push_back(joint);
            joint_tables_.push_back(table);
        };
        join(false);
        if (!table["mirror"].flag(false)) return;
        for (Vec2* point : {&joint.from, &joint.to, &joint.pulley_a, &joint.pulley_b})
            *point = mirrored(*point);
        if (joint.type == JointType::slider) joint.axis = mirrored(joint.axis);
        if (joint.type == JointType::hinge) {
            joint.motor = -joint.motor;
            if (joint.limit) joint.limit = Limit{-joint.limit->upper, -joint.limit->lower};
        }
        join(true);
    }

    void check_with_engine() const {
        const std::optional<Refusal> refusal = refusal_of(level_);
        if (!refusal) return;
        if (refusal->of_joint) joint_tables_[refusal->place].refuse(message("topple_file.no_length"));
        piece_tables_[refusal->place]["polygon"].refuse(message("topple_file.not_convex", max_corners));
    }

private:
    struct Name {
        std::string text;
        int place = 0;
        int twin = 0;
    };

    void add(const io::Field& table, const PieceDef& piece) {
        if (level_.pieces.size() == max_pieces)
            table.refuse(message("topple_file.too_many_pieces", max_pieces));
        if (std::max(std::abs(piece.position.x), std::abs(piece.position.y)) > limits::place.high)
            table.refuse(message("topple_file.far_out"));
        level_.pieces.push_back(piece);
        piece_tables_.push_back(table);
    }

    std::vector<Name>::const_iterator find(const std::string& text) const {
        return std::ranges::find_if(names_, [&](const Name& name) { return io::same_word(name.text, text); });
    }

    void name_pieces(const io::Field& name, bool has_twins, int copies) {
        if (!name) return;
        const std::string text = name.short_text(60);
        if (copies > 1) name.refuse(message("topple_file.name_of_many"));
        if (find(text) != names_.end()) name.refuse(message("value.twice"));
        const auto place = static_cast<int>(level_.pieces.size());
        names_.push_back({text, place, has_twins ? place + 1 : place});
    }

    int place_of(const io::Field& name, bool twin) const {
        const auto found = find(name.text());
        if (found == names_.end()) name.refuse(message("topple_file.no_piece", name.text()));
        return twin ? found->twin : found->place;
    }

    static Joint read_joint(const io::Field& table) {
        Joint joint{.type = table["type"].choice<JointType>(joint_type_names)};
        joint.from = pair_in(table[is_line(joint.type) ? "from" : "at"], limits::place);
        joint.to = is_line(joint.type) ? pair_in(table["to"], limits::place) : joint.from;
        joint.hits = table["hits"].integer(0, max_hits, usual_hits(joint.type));
        joint.strength = number_in(table["strength"], limits::force, 0);
        if (joint.type == JointType::hinge || joint.type == JointType::slider) read_motion(table, joint);
        if (joint.type == JointType::slider) joint.axis = pair_in(table["axis"], limits::place, joint.axis);
        if (joint.axis == Vec2{}) table["axis"].refuse(message("engine.must_not_be_zero"));
        if (joint.type == JointType::spring)
            joint.stiffness = number_in(table["stiffness"], limits::force, joint.stiffness);
        if (joint.type == JointType::pulley) {
            const std::vector<io::Field> points = table["over"].required().items(2);
            if (points.size() != 2) table["over"].refuse(message("scene_file.no_points"));
            joint.pulley_a = pair_in(points[0], limits::place);
            joint.pulley_b = pair_in(points[1], limits::place);
        }
        return joint;
    }

    static void read_motion(const io::Field& table, Joint& joint) {
        const bool turns = joint.type == JointType::hinge;
        const float unit = turns ? radians_per_degree : 1;
        joint.motor = number_in(table["motor"], turns ? Bounds{-680, 680} : limits::speed, 0) * unit;
        if (!table["limit"]) return;
        const Vec2 ends = pair_in(table["limit"], turns ? Bounds{-1700, 1700} : limits::travel) * unit;
        if (ends.x > 0 || ends.y < 0) table["limit"].refuse(message("topple_file.limit"));
        joint.limit = Limit{ends.x, ends.y};
    }

    Level& level_;
    std::vector<Name> names_;
    std::vector<io::Field> piece_tables_;
    std::vector<io::Field> joint_tables_;
};

Level read_level_root(const io::Field& root) {
    root.version_of(level_format, level_version);
    Level level{.title = root["title"].label(),
                .hint = root["hint"].label(),
                .author = root["author"].short_text(200),
                .tier = root["tier"].integer(1, tiers, 1),
                .boss = root["boss"].flag(false),
                .scenery = root["scenery"].choice<Scenery>(scenery_names, Scenery::meadow),
                .par = root["par"].integer(0, static_cast<int>(max_pieces), 0)};
    PartReader parts(level);
    for (const io::Field& table : root["pieces"].items(max_pieces)) parts.add_pieces(table);
    for (const io::Field& table : root["joints"].items(max_joints)) parts.add_joints(table);
    parts.check_with_engine();
    return level;
}

}  // namespace

io::Result<Level> read_level(const io::Source& source) {
    constexpr std::size_t most_bytes = std::size_t{1} << 20U;
    return io::check_size(source, most_bytes).and_then([&] {
        return io::read_document(io::parse_toml(source.bytes, source.name), source.name, read_level_root);
    });
}

}  // namespace carom::topple
