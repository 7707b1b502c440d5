#include "games/sandbox/rules/new_bodies.hpp"
#include "games/sandbox/rules/parameters.hpp"
#include "games/sandbox/screens/panel.hpp"

namespace carom::ui::scene_editor {
namespace {

using scene::is_fluid;
using scene::SceneBody;

struct Substance {
    std::string_view name;
    Material material;
};

/// Densities are relative to the default of 1, in the proportions of the real things.
constexpr std::array<Substance, 4> substances{{{"sandbox.wood", {0.6f, 0.5f, 0.3f}},
                                               {"sandbox.steel", {7.8f, 0.3f, 0.5f}},
                                               {"sandbox.rubber", {1.1f, 1.0f, 0.85f}},
                                               {"sandbox.ice", {0.9f, 0.0f, 0.1f}}}};

constexpr std::array<std::pair<std::string_view, Rgb>, 6> swatches{{{"red", sandbox::palette[0]},
                                                                    {"amber", sandbox::palette[1]},
                                                                    {"green", sandbox::palette[2]},
                                                                    {"blue", sandbox::palette[3]},
                                                                    {"violet", sandbox::palette[4]},
                                                                    {"white", rgb::white}}};

bool is_belt(const ShapeDef& shape) {
    return shape.surface_speed != 0.0f;
}

/// How a shape mixes with others is no part of what it is made of.
Material made_of(Material substance, const Material& old) {
    substance.friction_mixing = old.friction_mixing;
    substance.restitution_mixing = old.restitution_mixing;
    return substance;
}

/// Shows the first selected body, and gives what the player sets to all of them.
class BodyInspector {
public:
    BodyInspector(Context& context, Workspace& work, Form& form)
        : context_(context), work_(work), form_(form), id_(work.selection.bodies.front()), body_(read(id_)) {}

    void rows() {
        identity_rows();
        const std::vector<ShapeDef>& shapes = body_.definition.shapes;
        if (!std::ranges::all_of(shapes, is_fluid)) material_rows();
        if (const auto belt = std::ranges::find_if(shapes, is_belt); belt != shapes.end())
            belt_row(belt->surface_speed);
        if (const auto pool = std::ranges::find_if(shapes, is_fluid); pool != shapes.end())
            fluid_rows(*pool->fluid);
        if (body_.definition.type != BodyType::fixed) motion_rows();
        if (work_.selection.bodies.size() == 1) place_rows();
        if (!std::ranges::all_of(shapes, is_fluid)) behaviour_rows();
        form_.row(6);
        const auto action = form_.buttons(
            {{tr("tool.duplicate"), "tool_duplicate"}, {tr("tool.erase"), "tool_erase", theme::red}});
        if (action == 0U) work_.duplicate_selection(context_);
        if (action == 1U) work_.erase_selection(context_);
    }

private:
    std::string tr(std::string_view key) const { return context_.tr(key); }
    SceneBody read(BodyId id) const {
        return {*work_.view().world.definition(id), work_.view().find(id)->look};
    }

    void alter(const std::function<void(SceneBody&)>& change) {
        for (const BodyId id : work_.selection.bodies) {
            SceneBody body = read(id);
            change(body);
            work_.edit(context_, scene::Alter{id, std::move(body)});
        }
    }

    void identity_rows() {
        const std::size_t count = work_.selection.bodies.size();
        if (count > 1) {
            form_.heading(context_.tr("sandbox.selected", count));
        } else if (const auto name = form_.text(tr("sandbox.name"), body_.look.name)) {
            alter([&](SceneBody& body) { body.look.name = *name; });
        }
        const bool fixed = body_.definition.type == BodyType::fixed;
        const Rgb usual = fixed ? 0 : sandbox::palette.at(id_.index % sandbox::palette.size());
        if (const auto colour = form_.swatches(swatches, body_.look.colour.value_or(usual)))
            alter([&](SceneBody& body) { body.look.colour = colour; });
        const auto flag =
            form_.buttons({{.label = tr("sandbox.fixed"), .icon = "lock", .on = fixed},
                           {.label = tr("sandbox.tracer"), .icon = "tracer", .on = body_.look.tracer}});
        if (flag == 0U)
            alter(
                [&](SceneBody& body) { body.definition.type = fixed ? BodyType::dynamic : BodyType::fixed; });
        if (flag == 1U) alter([&](SceneBody& body) { body.look.tracer = !body_.look.tracer; });
    }

    void material_rows() {
        const Material& material = body_.definition.shapes.front().material;
        form_.heading(tr("sandbox.material"));
        std::vector<Button> presets;
        presets.reserve(substances.size());
        for (const Substance& each : substances)
            presets.push_back({.label = tr(each.name), .on = material == made_of(each.material, material)});
        if (const auto chosen = form_.buttons(std::move(presets))) {
            alter([&](SceneBody& body) {
                body.definition.mass = body.definition.inertia = std::nullopt;
                for (ShapeDef& shape : body.definition.shapes)
                    shape.material = made_of(substances.at(*chosen).material, shape.material);
            });
        }
        const auto slider = [&](std::string_view key, float Material::* member, const Scale& scale) {
            const auto value = form_.slider(tr(key), material.*member, scale);
            if (!value) return;
            alter([&](SceneBody& body) {
                for (ShapeDef& shape : body.definition.shapes) shape.material.*member = *value;
            });
        };
        if (body_.definition.type == BodyType::dynamic) mass_row();
        slider("sandbox.bounce", &Material::restitution, {0, 1});
        slider("sandbox.friction", &Material::friction, {0, 2, "", false, Typed::or_above});
        slider("sandbox.rolling", &Material::rolling_resistance, {0, 0.5f});
    }

    void alter_shapes(bool (*chosen)(const ShapeDef&), const std::function<void(ShapeDef&)>& change) {
        alter([&](SceneBody& body) {
            for (ShapeDef& shape : body.definition.shapes) {
                if (chosen(shape)) change(shape);
            }
        });
    }

    /// The slider stops short of zero, where the shape would be a belt no more and the row would go.
    void belt_row(float speed) {
        if (const auto size = form_.slider(tr("sandbox.belt_speed"), std::abs(speed),
                                           {0.05f, 20, "m/s", true, Typed::or_above}))
            alter_shapes(is_belt, [&](ShapeDef& shape) {
                shape.surface_speed = std::copysign(*size, shape.surface_speed);
            });
        if (form_.buttons({{.label = tr("sandbox.reverse")}}))
            alter_shapes(is_belt, [](ShapeDef& shape) { shape.surface_speed = -shape.surface_speed; });
    }

    void fluid_rows(const Fluid& fluid) {
        form_.heading(tr("sandbox.fluid"));
        if (const auto density = form_.slider(tr("sandbox.fluid_density"), fluid.density,
                                              {0, 10, "kg/m²", false, Typed::or_above}))
            alter_shapes(is_fluid, [&](ShapeDef& shape) { shape.fluid->density = *density; });
        if (const auto drag =
                form_.slider(tr("sandbox.fluid_drag"), fluid.drag, {0, 10, "/s", false, Typed::or_above}))
            alter_shapes(is_fluid, [&](ShapeDef& shape) { shape.fluid->drag = *drag; });
    }

    void mass_row() {
        const auto mass = form_.slider(tr("sandbox.mass"), work_.view().frame_of(id_).mass,
                                       {0.001f, 1000, "kg", true, Typed::or_above});
        if (!mass) return;
        alter([&](SceneBody& body) {
            BodyDef& given = body.definition;
            if (given.inertia && given.mass) *given.inertia *= *mass / *given.mass;
            given.mass = mass;
        });
    }

    void motion_rows() {
        form_.heading(tr("sandbox.motion"));
        const auto slider = [&](std::string_view key, float& (*member)(BodyDef&), Scale scale) {
            scale.typed = Typed::anywhere;
            if (const auto value =
                    form_.slider(tr(key), std::round(member(body_.definition) * 100) / 100, scale))
                alter([&](SceneBody& body) { member(body.definition) = *value; });
        };
        slider("sandbox.velocity_x", [](BodyDef& body) -> float& { return body.velocity.x; },
               {-15, 15, "m/s"});
        slider("sandbox.velocity_y", [](BodyDef& body) -> float& { return body.velocity.y; },
               {-15, 15, "m/s"});
        if (!body_.definition.fixed_rotation) {
            slider("sandbox.spin", [](BodyDef& body) -> float& { return body.angular_velocity; },
                   {-20, 20, "rad/s"});
        }
        slider("sandbox.gravity_scale", [](BodyDef& body) -> float& { return body.gravity_scale; }, {-2, 2});
    }

    void place_rows() {
        using enum sandbox::Parameter;
        form_.heading(tr("sandbox.place"));
        parameter_rows(context_, work_, form_, work_.view().find(id_)->serial,
                       {x, y, angle, radius, width, height, density, drag});
    }

    void behaviour_rows() {
        const BodyDef& shown = body_.definition;
        const bool is_one_way = shown.shapes.front().one_way.has_value();
        const bool runs = std::ranges::any_of(shown.shapes, is_belt);
        const auto any = [](const ShapeDef& shape) { return !is_fluid(shape); };
        form_.heading(tr("sandbox.behaviour"));
        const auto surface = form_.buttons(
            {{.label = tr("sandbox.one_way"), .on = is_one_way}, {.label = tr("sandbox.belt"), .on = runs}});
        if (surface == 0U)
            alter_shapes(any, [&](ShapeDef& shape) {
                shape.one_way = is_one_way ? std::nullopt : std::optional(Vec2{0, 1});
            });
        if (surface == 1U)
            alter_shapes(any, [&](ShapeDef& shape) { shape.surface_speed = runs ? 0.0f : 2.0f; });
        if (shown.type != BodyType::dynamic) return;
        const auto motion =
            form_.buttons({{.label = tr("sandbox.upright"), .on = shown.fixed_rotation},
                           {.label = tr("sandbox.capped"), .on = shown.max_speed.has_value()}});
        if (motion == 0U)
            alter([&](SceneBody& body) { body.definition.fixed_rotation = !shown.fixed_rotation; });
        if (motion == 1U)
            alter([&](SceneBody& body) {
                body.definition.max_speed = shown.max_speed ? std::nullopt : std::optional(5.0f);
            });
        if (const auto most = shown.max_speed ? form_.slider(tr("sandbox.max_speed"), *shown.max_speed,
                                                             {0.1f, 50, "m/s", true, Typed::or_above})
                                              : std::nullopt)
            alter([&](SceneBody& body) { body.definition.max_speed = most; });
        if (const auto slowing = form_.slider(tr("sandbox.floor_friction"), shown.floor_friction,
                                              {0, 10, "m/s²", false, Typed::or_above}))
            alter([&](SceneBody& body) { body.definition.floor_friction = *slowing; });
    }

    Context& context_;
    Workspace& work_;
    Form& form_;
    BodyId id_;
    SceneBody body_;
};

}  // namespace

void parameter_rows(Context& context, Workspace& work, Form& form, int part,
                    std::initializer_list<sandbox::Parameter> parameters) {
    for (const sandbox::Parameter parameter : parameters) {
        const std::optional<float> value = value_of(parameter, part, work.view());
        if (!value) continue;
        const auto set = form.slider(name_of(context, parameter), std::round(*value * 1e4f) / 1e4f,
                                     scale_of(parameter, work.view()));
        if (!set) continue;
        for (const sandbox::Edit& edit : edits_to_set(parameter, part, *set, work.view()))
            work.edit(context, edit);
    }
}

void inspector_rows(Context& context, Workspace& work, Form& form) {
    if (!work.selection.bodies.empty()) return BodyInspector(context, work, form).rows();
    if (!work.selection.joints.empty()) return joint_rows(context, work, form);
    form.note(context.tr("sandbox.choose_to_inspect"));
    if (form.buttons(
            {{.label = context.tr("tool.select"), .icon = "tool_select", .on = work.tool == Tool::select}}))
        work.tool = Tool::select;
}

}  // namespace carom::ui::scene_editor
