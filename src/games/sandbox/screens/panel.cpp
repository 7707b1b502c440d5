#include "games/sandbox/screens/panel.hpp"

#include "games/sandbox/rules/parameters.hpp"
#include "scene_editor/chrome.hpp"

namespace carom::ui::scene_editor {
namespace {

void world_rows(Context& context, Workspace& work, Form& form) {
    using sandbox::Dial;
    const Catalogue& tr = context.tr;
    form.heading(tr("sandbox.add"));
    if (const auto kind = form.buttons({{tr("tool.box"), "tool_box"},
                                        {tr("tool.ball"), "tool_ball"},
                                        {tr("tool.platform"), "tool_platform"}},
                                       62)) {
        work.spawn(context, static_cast<sandbox::BodyPreset>(*kind));
    }
    form.heading(tr("sandbox.physics"));
    const auto dial = [&](std::string_view key, Dial which, float value, const Scale& scale) {
        if (const auto set = form.slider(tr(key), value, scale))
            work.edit(context, sandbox::SetDial{which, *set});
    };
    const sandbox::Dials dials = work.view().dials;
    dial("sandbox.gravity", Dial::gravity, work.view().gravity(), {0, 20, "m/s²", false, Typed::or_above});
    dial("sandbox.bounce", Dial::bounce, dials.bounce, {0, 1});
    dial("sandbox.friction", Dial::friction, dials.friction, {0, 2, "", false, Typed::or_above});
    dial("sandbox.drag", Dial::drag, dials.drag, {0, 5, "/s", false, Typed::or_above});
    form.row(8);
    if (form.buttons({{tr("sandbox.reset"), "restart", theme::red}})) work.reset();
}

}  // namespace

Scale scale_of(sandbox::Parameter parameter, const sandbox::View& view) {
    const sandbox::ParameterRange range = range_of(parameter, view);
    const bool is_place = parameter == sandbox::Parameter::x || parameter == sandbox::Parameter::y;
    const Typed typed = range.low < 0.0f || is_place              ? Typed::anywhere
                        : parameter == sandbox::Parameter::bounce ? Typed::within
                                                                  : Typed::or_above;
    return {range.low, range.high, range.unit, range.logarithmic, typed};
}

std::string name_of(const Context& context, sandbox::Parameter parameter) {
    return context.tr(
        fmt::format("parameter.{}", sandbox::parameter_names.at(static_cast<std::size_t>(parameter))));
}

void Panel::frame(Context& context, Workspace& work, Aabb area) {
    constexpr std::array<std::string_view, 5> all_names{"sandbox.tab_world", "sandbox.tab_object",
                                                        "sandbox.tab_learn", "sandbox.tab_author",
                                                        "sandbox.tab_lesson"};
    const std::vector<Tab> tabs = work.is_handed_out()
                                      ? std::vector{Tab::lesson, Tab::learn}
                                      : std::vector{Tab::world, Tab::object, Tab::learn, Tab::author};
    std::vector<std::string_view> names;
    names.reserve(tabs.size());
    for (const Tab tab : tabs) names.push_back(all_names.at(static_cast<std::size_t>(tab)));
    const auto open = static_cast<std::size_t>(std::ranges::find(tabs, work.tab) - tabs.begin());
    work.tab = tabs.at(tab_bar(context, cut_top(area, theme::target), names, open, accent));

    const World& world = work.view().world;
    std::erase_if(work.selection.bodies, [&](BodyId body) { return !world.state(body); });
    std::erase_if(work.selection.joints, [&](JointId joint) { return work.view().find(joint) == nullptr; });
    Form& form = forms_.at(static_cast<std::size_t>(work.tab));
    const auto rows = [&] {
        form.row(4);
        switch (work.tab) {
            case Tab::world: world_rows(context, work, form); break;
            case Tab::object: inspector_rows(context, work, form); break;
            case Tab::learn: measuring_rows(context, work, form); break;
            case Tab::author: author_.rows(context, work, form); break;
            case Tab::lesson: lesson_rows(context, work, form);
        }
        form.row(6);
    };
    form.frame(context, {area.min + Vec2{10, 0}, area.max - Vec2{10, 0}}, rows,
               [&](bool by_drag) { work.begin_change(by_drag); });
}

}  // namespace carom::ui::scene_editor
