// The rows of the panel for one joint.

#include <algorithm>
#include <type_traits>

#include "games/sandbox/format/scene_file.hpp"
#include "games/sandbox/screens/panel.hpp"

namespace carom::ui::scene_editor {
namespace {

/// `effort` is the strength of a new motor.
void motor_rows(const Catalogue& tr, Form& form, std::optional<Motor>& motor, float& drive, bool turns,
                float effort) {
    const float usual_speed = turns ? -4.0f : 1.0f;
    const auto flag =
        form.buttons({{.label = tr("tool.motor"), .on = motor.has_value()},
                      {.label = tr("sandbox.steered"), .on = drive != 0.0f, .enabled = motor.has_value()}});
    if (flag == 0U) motor = motor ? std::nullopt : std::optional(Motor{usual_speed, effort});
    if (!motor) {
        drive = 0.0f;
        return;
    }
    if (flag == 1U) drive = drive != 0.0f ? 0.0f : motor->speed != 0.0f ? motor->speed : usual_speed;
    if (flag == 1U && drive != 0.0f) motor->speed = 0.0f;
    float& speed = drive != 0.0f ? drive : motor->speed;
    speed =
        form.slider(tr("sandbox.speed"), speed, {-20, 20, turns ? "rad/s" : "m/s", false, Typed::anywhere})
            .value_or(speed);
    motor->max_effort = form.slider(tr("sandbox.strength"), motor->max_effort,
                                    {0.01f, 1000, turns ? "N·m" : "N", true, Typed::or_above})
                            .value_or(motor->max_effort);
}

void positive_row(const Catalogue& tr, Form& form, std::string_view key, float& value, float low, float high,
                  std::string_view unit) {
    value = form.slider(tr(key), value, {low, high, unit, true, Typed::or_above}).value_or(value);
}

/// The slider is of the ratio's size, since it could not pass through zero.
void gear_rows(const Catalogue& tr, Form& form, Gear& gear) {
    float size = std::abs(gear.ratio);
    positive_row(tr, form, "sandbox.ratio", size, 0.1f, 10, "");
    gear.ratio = std::copysign(size, gear.ratio);
    if (form.buttons({{.label = tr("sandbox.opposed"), .on = gear.ratio < 0.0f}})) gear.ratio = -gear.ratio;
}

/// A new ratio keeps the slack that the rope has, since with the old length it would jerk its bodies.
void pulley_rows(const Catalogue& tr, Form& form, Pulley& pulley, const JointState& state,
                 const Aabb& arena) {
    float ratio = pulley.ratio;
    float whole = pulley.length.value_or(state.travel);
    positive_row(tr, form, "sandbox.length", whole, 0.05f, 40, "m");
    positive_row(tr, form, "sandbox.ratio", ratio, 0.1f, 10, "");
    pulley.length = whole + (ratio - pulley.ratio) * length(state.anchor_b - pulley.pulley_b);
    pulley.ratio = ratio;
    const float height = pulley.pulley_a.y;
    const float rise = form.slider(tr("sandbox.pulley_height"), height,
                                   {arena.min.y, arena.max.y, "m", false, Typed::anywhere})
                           .value_or(height) -
                       height;
    if (rise == 0.0f) return;
    pulley.pulley_a.y += rise;
    pulley.pulley_b.y += rise;
    pulley.length.reset();
}

/// A new limit lies either side of where the joint is.
void limit_rows(const Catalogue& tr, Form& form, std::optional<Limit>& limit, const JointState& state,
                bool turns) {
    const float present = turns ? state.angle : state.travel;
    const float room = turns ? pi / 4 : 0.5f;
    if (form.buttons({{.label = tr("sandbox.limited"), .on = limit.has_value()}}))
        limit = limit ? std::nullopt : std::optional(Limit{present - room, present + room});
    if (!limit) return;
    const float unit = turns ? pi / 180 : 1.0f;
    const Scale scale{turns ? -180.0f : -5.0f, turns ? 180.0f : 5.0f, turns ? "°" : "m", false,
                      Typed::anywhere};
    if (const auto lower = form.slider(tr("sandbox.lower_limit"), limit->lower / unit, scale))
        *limit = {*lower * unit, std::max(*lower * unit, limit->upper)};
    if (const auto upper = form.slider(tr("sandbox.upper_limit"), limit->upper / unit, scale))
        *limit = {std::min(limit->lower, *upper * unit), *upper * unit};
}

void axis_row(const Catalogue& tr, Form& form, Vec2& axis) {
    if (const auto degrees = form.slider(tr("sandbox.axis"), angle_of(axis) * 180 / pi, {-180, 180, "°"}))
        axis = direction(*degrees * pi / 180);
}

void kind_rows(const Catalogue& tr, Form& form, JointKind& kind, const JointState& state, const Aabb& arena) {
    std::visit(scene::Overloaded{
                   [&](Gear& gear) { gear_rows(tr, form, gear); },
                   [&](Pulley& pulley) { pulley_rows(tr, form, pulley, state, arena); },
                   [&](auto& each) {
                       if constexpr (requires { each.limit; })
                           limit_rows(tr, form, each.limit, state, std::holds_alternative<Revolute>(kind));
                       if constexpr (requires { each.axis; }) axis_row(tr, form, each.axis);
                       if constexpr (requires { each.stiffness; }) {
                           positive_row(tr, form, "sandbox.stiffness", each.stiffness, 0.1f, 10000, "N/m");
                           positive_row(tr, form, "sandbox.damping", each.damping, 0.001f, 100, "N·s/m");
                       }
                   }},
               kind);
}

/// A joint that is made breakable bears twice what it does now, or else three times `weight`.
void load_rows(const Catalogue& tr, Form& form, JointDef& joint, const JointState& state, float weight) {
    const bool gear = std::holds_alternative<Gear>(joint.kind);
    const auto strength = [&](const std::optional<float>& old, float load) {
        return old ? std::nullopt : std::optional(std::max(2 * load, 3 * weight));
    };
    const auto flag = form.buttons(
        {{.label = tr("sandbox.breaks_by_force"), .on = joint.break_force.has_value(), .enabled = !gear},
         {.label = tr("sandbox.breaks_by_torque"),
          .on = joint.break_torque.has_value(),
          .enabled = !scene::spans(joint.kind)}});
    if (flag == 0U) joint.break_force = strength(joint.break_force, length(state.force));
    if (flag == 1U) joint.break_torque = strength(joint.break_torque, std::abs(state.torque));
    if (joint.break_force)
        positive_row(tr, form, "sandbox.break_force", *joint.break_force, 0.1f, 10000, "N");
    if (joint.break_torque)
        positive_row(tr, form, "sandbox.break_torque", *joint.break_torque, 0.1f, 10000, "N·m");
    if (!gear) form.note(tr("sandbox.load", short_number(length(state.force))));
    if (gear || joint.break_torque)
        form.note(tr("sandbox.torque_load", short_number(std::abs(state.torque))));
}

void contact_rows(const Catalogue& tr, Form& form, JointDef& joint) {
    const bool has_stop = std::visit(
        [](const auto& kind) {
            if constexpr (requires { kind.limit; }) return kind.limit.has_value();
            return std::is_same_v<decltype(kind), const Rope&> ||
                   std::is_same_v<decltype(kind), const Pulley&>;
        },
        joint.kind);
    if (has_stop)
        joint.restitution =
            form.slider(tr("sandbox.rebound"), joint.restitution, {0, 1}).value_or(joint.restitution);
    if (joint.a != BodyId{} && form.buttons({{.label = tr("sandbox.collide"), .on = joint.bodies_collide}}))
        joint.bodies_collide = !joint.bodies_collide;
}

}  // namespace

void joint_rows(Context& context, Workspace& work, Form& form) {
    const Catalogue& tr = context.tr;
    const JointId id = work.selection.joints.front();
    const std::size_t type = work.view().world.definition(id)->kind.index();
    form.heading(tr(fmt::format("joint.{}", sandbox::joint_type_names.at(type))));
    parameter_rows(context, work, form, work.view().find(id)->serial,
                   {sandbox::Parameter::length, sandbox::Parameter::swing});
    const JointState state = *work.view().world.state(id);
    const scene::Join before{*work.view().world.definition(id), work.view().find(id)->look, id};
    scene::Join join = before;
    JointKind& kind = join.definition.kind;
    const float weight = 9.8f * (work.view().frame_of(before.definition.a).mass +
                                 work.view().frame_of(before.definition.b).mass);
    kind_rows(tr, form, kind, state, work.view().arena);
    if (std::optional<Motor>* motor = scene::motor_of(kind))
        motor_rows(tr, form, *motor, join.look.drive, !std::holds_alternative<carom::Slider>(kind),
                   3 * weight);
    contact_rows(tr, form, join.definition);
    load_rows(tr, form, join.definition, state, weight);
    if (join.definition != before.definition || join.look != before.look) work.edit(context, join);
    if (form.buttons({{tr("tool.erase"), "tool_erase", theme::red}})) work.erase_selection(context);
}

}  // namespace carom::ui::scene_editor
