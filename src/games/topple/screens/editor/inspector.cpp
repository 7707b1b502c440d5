#include "games/topple/screens/editor/inspector.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "games/topple/format/level_file.hpp"
#include "games/topple/screens/editor/palette.hpp"
#include "scene/building.hpp"
#include "scene/linkage.hpp"

namespace carom::ui::level_editor {
namespace {

using topple::Joint;
using topple::JointType;
using topple::PieceDef;
using topple::radians_per_degree;

constexpr Scale across_field{.low = topple::field.min.x,
                             .high = topple::field.max.x,
                             .unit = "m",
                             .typed = Typed::anywhere,
                             .digits = 5};
constexpr Scale up_field{.low = topple::down_line,
                         .high = topple::field.max.y,
                         .unit = "m",
                         .typed = Typed::anywhere,
                         .digits = 5};
constexpr Scale piece_size{.low = 0.1f, .high = 6, .unit = "m", .typed = Typed::or_above, .digits = 4};
constexpr Scale whole_turn{.low = -180, .high = 180, .unit = "°"};

/// The value that the player has just set, as a whole number. Only `may_be_zero` lets it be 0.
std::optional<int> hits_row(Context& context, Form& form, int hits, bool may_be_zero) {
    const auto set =
        form.slider(context.tr(may_be_zero ? "topple_editor.hits_or_never" : "topple_editor.hits"),
                    static_cast<float>(hits), {0, topple::max_hits});
    if (!set) return std::nullopt;
    return std::max(static_cast<int>(std::lround(*set)), may_be_zero ? 0 : 1);
}

/// A piece that changes its size keeps its foot where it was, and so stays on what it stands on.
void size_rows(Context& context, Workspace& work, Form& form, const topple::Shape& shown) {
    const auto row = [&](std::string_view key, float size, void (*resize)(topple::Shape&, float)) {
        const auto set = form.slider(context.tr(key), size, piece_size);
        if (!set) return;
        work.alter_selected(context, [&](PieceDef& piece) {
            if (piece.shape.kind != shown.kind) return;
            const float foot = bounds_of(piece.shape, piece.angle).min.y;
            resize(piece.shape, *set);
            piece.position.y += foot - bounds_of(piece.shape, piece.angle).min.y;
        });
    };
    if (shown.kind == topple::ShapeKind::circle)
        row("topple_editor.radius", shown.radius, [](topple::Shape& shape, float to) { shape.radius = to; });
    if (shown.kind == topple::ShapeKind::box) {
        row("topple_editor.width", shown.size.x, [](topple::Shape& shape, float to) { shape.size.x = to; });
        row("topple_editor.height", shown.size.y, [](topple::Shape& shape, float to) { shape.size.y = to; });
    }
    if (shown.kind == topple::ShapeKind::polygon) {
        row("topple_editor.width", bounds_of(shown, 0).size().x, [](topple::Shape& shape, float to) {
            const float factor = to / bounds_of(shape, 0).size().x;
            for (Vec2& corner : shape.corners) corner = corner * factor;
        });
    }
}

/// As the tools do, these take along whatever is tied to the pieces.
void place_rows(Context& context, Workspace& work, Form& form, const PieceDef& shown) {
    const Catalogue& tr = context.tr;
    scene::Move move{.pivot = shown.position};
    if (const auto x = form.slider(tr("topple_editor.x"), shown.position.x, across_field))
        move.shift.x = *x - shown.position.x;
    if (const auto y = form.slider(tr("topple_editor.y"), shown.position.y, up_field))
        move.shift.y = *y - shown.position.y;
    const float degrees = std::remainder(shown.angle / radians_per_degree, 360.0f);
    if (const auto angle = form.slider(tr("topple_editor.angle"), degrees, whole_turn))
        move.turn = (*angle - degrees) * radians_per_degree;
    if (move.shift == Vec2{} && move.turn == 0) return;
    move.bodies = with_attached(work.model(), work.selection.bodies);
    work.build(context, move);
}

void piece_actions(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    form.row(6);
    if (const auto way = form.buttons({{tr("topple_editor.to_back")}, {tr("topple_editor.to_front")}}))
        work.restack(context, *way == 1);
    const auto action = form.buttons(
        {{tr("tool.duplicate"), "tool_duplicate"}, {tr("tool.erase"), "tool_erase", theme::red}});
    if (action == 0U) work.duplicate_selection(context);
    if (action == 1U) work.erase_selection(context);
}

void retype(Joint& joint, JointType type) {
    constexpr float headroom = 2;
    if (type == joint.type) return;
    Joint changed{.type = type,
                  .a = joint.a,
                  .b = joint.b,
                  .from = joint.from,
                  .to = joint.to,
                  .hits = joint.hits == usual_hits(joint.type) ? usual_hits(type) : joint.hits,
                  .strength = joint.strength};
    if (type == JointType::pulley) {
        const float height = std::max(joint.from.y, joint.to.y) + headroom;
        changed.pulley_a = {joint.from.x, height};
        changed.pulley_b = {joint.to.x, height};
    }
    joint = changed;
}

/// A bolt can become any other bolt, and a line any other line.
void type_row(const Catalogue& tr, Form& form, Joint& joint) {
    using enum JointType;
    const std::vector<JointType> types =
        is_line(joint.type) ? std::vector{rope, rod, spring, pulley} : std::vector{hinge, weld, slider};
    std::vector<Button> choices;
    choices.reserve(types.size());
    for (const JointType type : types) {
        const std::string_view name = topple::joint_type_names.at(static_cast<std::size_t>(type));
        choices.push_back(
            {.label = tr(fmt::format("topple_editor.joint_{}", name)), .on = type == joint.type});
    }
    if (const auto chosen = form.buttons(std::move(choices))) retype(joint, types.at(*chosen));
}

void number_row(const Catalogue& tr, Form& form, std::string_view key, float& value, const Scale& scale,
                float unit = 1) {
    if (const auto set = form.slider(tr(key), value / unit, scale)) value = *set * unit;
}

void motion_rows(const Catalogue& tr, Form& form, Joint& joint) {
    const bool turns = joint.type == JointType::hinge;
    number_row(tr, form, "topple_editor.motor", joint.motor,
               {-6, 6, turns ? "rad/s" : "m/s", false, Typed::anywhere});
    if (!turns) {
        if (const auto set = form.slider(tr("topple_editor.direction"),
                                         angle_of(joint.axis) / radians_per_degree, whole_turn))
            joint.axis = direction(*set * radians_per_degree);
    }
    const float unit = turns ? radians_per_degree : 1;
    const float most = turns ? 180 : 10;
    if (form.buttons({{.label = tr("topple_editor.limited"), .on = joint.limit.has_value()}}))
        joint.limit = joint.limit ? std::nullopt : std::optional(Limit{-most * unit / 4, most * unit / 4});
    if (!joint.limit) return;
    number_row(tr, form, "topple_editor.lower_limit", joint.limit->lower,
               {-most, 0, turns ? "°" : "m", false, Typed::anywhere}, unit);
    number_row(tr, form, "topple_editor.upper_limit", joint.limit->upper,
               {0, most, turns ? "°" : "m", false, Typed::or_above}, unit);
}

void point_rows(const Catalogue& tr, Form& form, std::string_view heading, Vec2& point) {
    form.heading(tr(heading));
    number_row(tr, form, "topple_editor.x", point.x, across_field);
    number_row(tr, form, "topple_editor.y", point.y, up_field);
}

void anchor_rows(const Catalogue& tr, Form& form, Joint& joint) {
    if (!is_line(joint.type)) {
        point_rows(tr, form, "topple_editor.place", joint.to);
        joint.from = joint.to;
        return;
    }
    point_rows(tr, form, "topple_editor.first_end", joint.from);
    point_rows(tr, form, "topple_editor.second_end", joint.to);
    if (joint.type != JointType::pulley) return;
    point_rows(tr, form, "topple_editor.first_pulley", joint.pulley_a);
    point_rows(tr, form, "topple_editor.second_pulley", joint.pulley_b);
}

}  // namespace

void piece_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    const std::vector<std::size_t> places = work.selected_pieces();
    const PieceDef shown = work.level().pieces[places.front()];
    form.heading(places.size() > 1 ? tr("topple_editor.selected", places.size())
                                   : tr("topple_editor.material_heading"));
    if (const auto material = material_grid(context, form.row(2 * theme::target), 5, shown.material)) {
        work.begin_change();
        work.alter_selected(context, [&](PieceDef& piece) { piece.material = *material; });
    }
    const auto flag = form.buttons({{.label = tr("topple_editor.fixed"), .icon = "lock", .on = shown.fixed},
                                    {.label = tr("topple_editor.usual_hits"), .on = !shown.hits}});
    if (flag == 0U) work.alter_selected(context, [&](PieceDef& piece) { piece.fixed = !shown.fixed; });
    if (flag == 1U) {
        work.alter_selected(context, [&](PieceDef& piece) {
            piece.hits = shown.hits ? std::nullopt : std::optional(hits_of(piece));
        });
    }
    if (const auto hits = hits_row(context, form, hits_of(shown), !counts(shown)))
        work.alter_selected(context, [&](PieceDef& piece) { piece.hits = hits; });
    size_rows(context, work, form, shown.shape);
    place_rows(context, work, form, shown);
    if (const auto belt =
            form.slider(tr("topple_editor.belt"), shown.belt, {-6, 6, "m/s", false, Typed::anywhere}))
        work.alter_selected(context, [&](PieceDef& piece) { piece.belt = *belt; });
    piece_actions(context, work, form);
}

void joint_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    const std::size_t place = *work.selected_joint();
    Joint joint = work.level().joints[place];
    form.heading(tr("topple_editor.joint"));
    type_row(tr, form, joint);
    joint.hits = hits_row(context, form, joint.hits, true).value_or(joint.hits);
    number_row(tr, form, "topple_editor.strength", joint.strength, {0, 2000, "N", false, Typed::or_above});
    if (joint.type == JointType::hinge || joint.type == JointType::slider) motion_rows(tr, form, joint);
    if (joint.type == JointType::spring)
        number_row(tr, form, "topple_editor.stiffness", joint.stiffness,
                   {1, 10000, "N/m", true, Typed::or_above});
    anchor_rows(tr, form, joint);
    if (joint != work.level().joints[place])
        work.alter(context, [&](topple::Level& level) { level.joints[place] = joint; });
    if (form.buttons({{tr("tool.erase"), "tool_erase", theme::red}})) work.erase_selection(context);
}

}  // namespace carom::ui::level_editor
